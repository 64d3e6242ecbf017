package dev.csp.flatzinc;

import dev.csp.problem.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows the sums and products that define the objective, to tell which way each of their
 * variables improves it. A search that starts each at its better end does not creep towards the
 * optimum.
 */
final class Leanings {
  private Leanings() {}

  /** Returns the variables with no parent that are better high. */
  static List<Unknown> upwards(Items items) {
    if (!(items.objective() instanceof Unknown objective)) {
      return List.of();
    }
    Map<Unknown, List<Call>> sums = sumsOver(items.calls());
    Map<Unknown, Integer> directions = new LinkedHashMap<>();
    Set<Call> followed = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Unknown> queue = new ArrayDeque<>(List.of(objective.root()));
    directions.put(
        objective.root(),
        items.goal() == Question.Kind.MAXIMIZE ? objective.sign : -objective.sign);
    while (!queue.isEmpty()) {
      Unknown total = queue.remove();
      List<Call> uses = sums.getOrDefault(total, List.of());
      Call sum = uses.stream().filter(call -> !followed.contains(call)).findFirst().orElse(null);
      if (sum != null && (total.introduced || total.equals(objective.root()))) {
        followed.add(sum);
        Map<Unknown, Integer> signs = signsIn(sum);
        int direction = -directions.getOrDefault(total, 0) * signs.getOrDefault(total, 0);
        signs.forEach(
            (part, sign) -> {
              if (directions.putIfAbsent(part, direction * sign) == null) {
                queue.add(part);
              }
            });
      }
    }
    return directions.entrySet().stream()
        .filter(it -> it.getValue() > 0)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static Map<Unknown, List<Call>> sumsOver(Collection<Call> calls) {
    Map<Unknown, List<Call>> sums = new HashMap<>();
    for (Call call : calls) {
      if (call.name().equals("int_lin_eq")) {
        signsIn(call)
            .keySet()
            .forEach(x -> sums.computeIfAbsent(x, key -> new ArrayList<>()).add(call));
      } else if (call.isProduct()
          && call.scalar(2) instanceof Unknown x
          && IntSet.valuesOf(call.scalar(0)).min >= 0
          && IntSet.valuesOf(call.scalar(1)).min >= 0) {
        // With no negative factor, a product moves as the sum of its factors does.
        sums.computeIfAbsent(x.root(), key -> new ArrayList<>()).add(asSum(call));
      }
    }
    return sums;
  }

  private static Call asSum(Call product) {
    Expr weights =
        new Expr.Array(List.of(Expr.Literal.of(1), Expr.Literal.of(1), Expr.Literal.of(-1)));
    return new Call(
        "int_lin_eq", List.of(weights, new Expr.Array(product.arguments())), product.place(), null);
  }

  private static Map<Unknown, Integer> signsIn(Call sum) {
    sum.requireAlike(0, 1);
    long[] weights = sum.numbers(0);
    Map<Unknown, Integer> signs = new LinkedHashMap<>();
    for (int i = 0; i < weights.length; i++) {
      if (sum.array(1).get(i) instanceof Unknown x) {
        signs.put(x.root(), x.sign * Long.signum(weights[i]));
      }
    }
    return signs;
  }
}
