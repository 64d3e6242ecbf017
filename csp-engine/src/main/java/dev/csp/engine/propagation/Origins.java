package dev.csp.engine.propagation;

import com.google.common.collect.Sets;
import dev.csp.engine.filter.Filter;
import dev.csp.model.Constraint;
import dev.csp.model.Logic;
import dev.csp.search.Cause;
import dev.csp.search.Cause.Ground;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Which of the user's constraints each filter and clique was compiled for. */
public final class Origins {
  static final Cause NOTHING = new Cause(List.of(), Set.of());

  private final IdentityHashMap<Filter, Cause> ofFilter = new IdentityHashMap<>();
  private final Set<Filter> definitions = Sets.newIdentityHashSet();
  private final List<Map.Entry<Clique, Cause>> cliques = new ArrayList<>();

  /** Returns the things that can be blamed: the constraints, with unnamed conjunctions split. */
  public static List<Constraint> partsOf(List<Constraint> constraints) {
    List<Constraint> parts = new ArrayList<>();
    for (Constraint constraint : constraints) {
      if (constraint instanceof Logic logic && logic.connective() == Logic.Connective.AND) {
        parts.addAll(partsOf(logic.operands()));
      } else {
        parts.add(constraint);
      }
    }
    return parts;
  }

  public static Cause cause(Constraint constraint) {
    return new Cause(List.of(constraint), Set.of());
  }

  public static Cause cause(Ground ground) {
    return new Cause(List.of(), Set.of(ground));
  }

  /** Returns the two together, which is one of them if the other adds nothing. */
  static Cause both(Cause first, Cause second) {
    if (first.equals(NOTHING) || first.equals(second)) {
      return second;
    }
    Set<Constraint> known = Sets.newIdentityHashSet();
    known.addAll(first.constraints());
    List<Constraint> all = new ArrayList<>(first.constraints());
    second.constraints().stream().filter(known::add).forEach(all::add);
    return all.size() == first.constraints().size() && first.grounds().containsAll(second.grounds())
        ? first
        : new Cause(all, Sets.union(first.grounds(), second.grounds()));
  }

  /** Gives {@code origin} whatever these two lists have gained since the last call. */
  public void claim(Cause origin, List<Filter> allFilters, List<Clique> allCliques) {
    allFilters.listIterator(ofFilter.size()).forEachRemaining(it -> ofFilter.put(it, origin));
    allCliques
        .listIterator(cliques.size())
        .forEachRemaining(clique -> cliques.add(Map.entry(clique, origin)));
  }

  /** Notes that these filters only define helpers, which any later constraint may share. */
  public void markAsDefinitions(List<Filter> filters) {
    definitions.addAll(filters);
  }

  Cause of(Filter filter) {
    return Objects.requireNonNull(ofFilter.get(filter));
  }

  boolean isDefinition(Filter filter) {
    return definitions.contains(filter);
  }

  List<Map.Entry<Clique, Cause>> cliques() {
    return cliques;
  }
}
