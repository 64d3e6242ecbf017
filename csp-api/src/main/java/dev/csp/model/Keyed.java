package dev.csp.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;

/**
 * An immutable list of variables, one for each of some things, in the order of those things. Each
 * variable is named as its key prints.
 *
 * <pre>{@code
 * Keyed<Guest, IntVar> seat = model.intVars(guests, 1, 8);
 * model.add(allDifferent(seat));
 * model.add(seat.of(host).eq(1));
 * }</pre>
 *
 * @param <K> the type of the keys
 * @param <V> the type of the variables
 */
public final class Keyed<K, V> extends AbstractList<V> implements RandomAccess {
  private final ImmutableMap<K, V> byKey;
  private final List<V> variables;

  Keyed(Collection<K> keys, Function<String, V> factory) {
    this.byKey = Maps.toMap(ImmutableSet.copyOf(keys), key -> factory.apply(key.toString()));
    this.variables = byKey.values().asList();
  }

  /** Returns the variable of {@code key}, which must have one. */
  public V of(K key) {
    V variable = byKey.get(key);
    checkArgument(variable != null, "%s has no variable; the keys are %s", key, byKey.keySet());
    return variable;
  }

  /** Returns the variable of each of {@code keys}, in the same order. */
  public List<V> ofEach(Collection<? extends K> keys) {
    return keys.stream().map(this::of).toList();
  }

  /** Returns the keys, each once, in the order of their variables. */
  public List<K> keys() {
    return byKey.keySet().asList();
  }

  @Override
  public V get(int index) {
    return variables.get(index);
  }

  @Override
  public int size() {
    return variables.size();
  }
}
