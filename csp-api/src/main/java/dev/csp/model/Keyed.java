package dev.csp.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A variable for each of some things, in the order of those things. It is immutable.
 *
 * <pre>{@code
 * Keyed<Guest, IntVar> seat = model.intVars("seat", guests, 1, 8);
 * model.add(allDifferent(seat.all()));
 * model.add(seat.of(host).eq(1));
 * }</pre>
 *
 * @param <K> the type of the keys
 * @param <V> the type of the variables
 */
public final class Keyed<K, V extends Term<?>> {
  private final ImmutableMap<K, V> byKey;
  private final ImmutableMap<IntExpr, K> keyByVariable;

  Keyed(Collection<K> keys, Function<String, V> factory) {
    Set<K> seen = new HashSet<>();
    for (K key : keys) {
      checkArgument(seen.add(key), "%s is a key twice; tell the two apart, or pass a set", key);
    }
    this.byKey = Maps.toMap(keys, key -> factory.apply(key.toString()));
    this.keyByVariable = Maps.uniqueIndex(byKey.keySet(), key -> of(key).encoded());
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

  /** Returns every variable, in the order of the keys. */
  public List<V> all() {
    return byKey.values().asList();
  }

  /** Returns the keys, in the order that they were given. */
  public List<K> keys() {
    return byKey.keySet().asList();
  }

  /** Returns the key of a variable, such as one that a heuristic is shown, if it is among these. */
  public Optional<K> keyOf(Term<?> variable) {
    return Optional.ofNullable(keyByVariable.get(variable.encoded()));
  }

  @Override
  public String toString() {
    return all().toString();
  }
}
