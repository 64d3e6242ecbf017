package dev.csp.flatzinc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Bounds propagation over all the integers, for the variables that are declared beyond 32 bits. */
final class BoundsInference {
  /** Bounds can creep for ever, so a variable wakes its constraints only so often. */
  private static final int MAX_WAKINGS = 16;

  private final Map<Unknown, List<Call>> uses = new LinkedHashMap<>();
  private final List<Call> calls = new ArrayList<>();

  BoundsInference(Items items) {
    for (Unknown x : items.unknowns()) {
      if (!x.values.isSupported()) {
        uses.put(x, new ArrayList<>());
      }
    }
    if (!uses.isEmpty()) {
      items.calls().forEach(this::noteUses);
    }
  }

  private void noteUses(Call call) {
    List<Unknown> wide = call.unknowns().filter(uses::containsKey).distinct().toList();
    wide.forEach(x -> usesOf(x).add(call));
    if (!wide.isEmpty()) {
      calls.add(call);
    }
  }

  /** Returns the variables that were declared wide. */
  Set<Unknown> variables() {
    return uses.keySet();
  }

  /** Returns the constraints on any of those variables. */
  List<Call> calls() {
    return calls;
  }

  /** Returns the constraints on one of those variables. */
  List<Call> usesOf(Unknown x) {
    return requireNonNull(uses.get(x));
  }

  /** Narrows {@code known} by the constraints. */
  void propagate(Intervals known) {
    IntervalRules rules = new IntervalRules(known);
    Set<Call> queued = Sets.newIdentityHashSet();
    queued.addAll(calls);
    Deque<Call> queue = new ArrayDeque<>(calls);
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
}
