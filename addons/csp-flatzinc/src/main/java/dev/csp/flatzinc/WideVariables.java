package dev.csp.flatzinc;

import dev.csp.problem.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Fits the variables that are declared with no bounds, or too wide, into the solver's range. The
 * constraints usually imply bounds. Any other variable is cut short, and then a search that has run
 * out of solutions may have proved nothing.
 */
final class WideVariables {
  /** Bounds can creep for ever, so a variable wakes its constraints only so often. */
  private static final int MAX_WAKINGS = 16;

  private final Map<Unknown, List<Call>> uses = new LinkedHashMap<>();
  private final List<Call> calls = new ArrayList<>();
  private final Intervals bounds;
  private final @Nullable Expr objective;
  private final boolean minimises;

  /** Narrows the values of each variable of {@code items} to ones that are supported. */
  WideVariables(Items items) {
    this.objective = items.objective();
    this.minimises = items.goal() == Question.Kind.MINIMIZE;
    for (Unknown x : items.unknowns()) {
      if (!x.values.isSupported()) {
        uses.put(x, new ArrayList<>());
      }
    }
    this.bounds = new Intervals(uses.isEmpty() ? List.of() : items.unknowns());
    if (!uses.isEmpty()) {
      items.calls().forEach(call -> call.arguments().forEach(argument -> noteUse(argument, call)));
      infer(bounds);
    }
    for (Unknown x : uses.keySet()) {
      IntSet implied = x.values.intersect(bounds.of(x));
      x.values = implied.intersect(IntSet.SUPPORTED);
      if (x.values.isEmpty() && !implied.isEmpty() && !bounds.isContradictory()) {
        throw x.place.error(x.name + " needs a value beyond " + Limits.RANGE);
      }
    }
  }

  private void noteUse(Expr argument, Call call) {
    if (argument instanceof Expr.Array array) {
      array.items().forEach(item -> noteUse(item, call));
    } else if (argument instanceof Unknown x && uses.containsKey(x)) {
      uses.get(x).add(call);
      calls.add(call);
    }
  }

  private void infer(Intervals known) {
    IntervalRules rules = new IntervalRules(known);
    Set<Call> queued = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Call> queue = new ArrayDeque<>();
    calls.stream().filter(queued::add).forEach(queue::add);
    Map<Unknown, Integer> wakings = new HashMap<>();
    known.onChange(
        x -> {
          if (wakings.merge(x, 1, Integer::sum) <= MAX_WAKINGS) {
            uses.getOrDefault(x, List.of()).stream().filter(queued::add).forEach(queue::add);
          }
        });
    while (!queue.isEmpty() && !known.isContradictory()) {
      Call call = queue.remove();
      queued.remove(call);
      rules.apply(call);
    }
  }

  /** Returns whether the bounds alone show that there is no solution. */
  boolean isContradictory() {
    return bounds.isContradictory();
  }

  /** Returns a variable that was cut short, among those that {@code matter} or are constrained. */
  Optional<Unknown> cutShort(Predicate<Unknown> matter) {
    return cutShort(bounds, matter);
  }

  private Optional<Unknown> cutShort(Intervals known, Predicate<Unknown> matter) {
    if (known.isContradictory()) {
      return Optional.empty();
    }
    return uses.entrySet().stream()
        .filter(use -> !use.getValue().isEmpty() || matter.test(use.getKey()))
        .map(Map.Entry::getKey)
        .filter(x -> !known.of(x).isSupported())
        .findFirst();
  }

  /** Returns a variable that a solution better than {@code best} might need beyond the range. */
  Optional<Unknown> cutShortOfBetterThan(long best) {
    if (uses.isEmpty() || objective == null) {
      return Optional.empty();
    }
    Intervals better = new Intervals(bounds);
    if (minimises) {
      better.atMost(objective, (double) best - 1);
    } else {
      better.atLeast(objective, (double) best + 1);
    }
    infer(better);
    return cutShort(better, objective::equals);
  }
}
