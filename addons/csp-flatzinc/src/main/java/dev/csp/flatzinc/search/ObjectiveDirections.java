package dev.csp.flatzinc.search;

import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.IntSet;
import dev.csp.flatzinc.parse.ParsedModel;
import dev.csp.flatzinc.parse.PredicateCall;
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
public final class ObjectiveDirections {
  private ObjectiveDirections() {}

  /** Returns the variables with no parent that are better high. */
  public static List<DeclaredVariable> upwards(ParsedModel parsed) {
    if (!(parsed.objective() instanceof DeclaredVariable objective)) {
      return List.of();
    }
    Map<DeclaredVariable, List<PredicateCall>> sums = sumsOver(parsed.calls());
    Map<DeclaredVariable, Integer> directions = new LinkedHashMap<>();
    Set<PredicateCall> followed = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<DeclaredVariable> queue = new ArrayDeque<>(List.of(objective.root()));
    directions.put(
        objective.root(),
        parsed.goal() == Question.Kind.MAXIMIZE ? objective.sign : -objective.sign);
    while (!queue.isEmpty()) {
      DeclaredVariable total = queue.remove();
      List<PredicateCall> uses = sums.getOrDefault(total, List.of());
      PredicateCall sum =
          uses.stream().filter(call -> !followed.contains(call)).findFirst().orElse(null);
      if (sum != null && (total.introduced || total.equals(objective.root()))) {
        followed.add(sum);
        Map<DeclaredVariable, Integer> signs = signsIn(sum);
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

  private static Map<DeclaredVariable, List<PredicateCall>> sumsOver(
      Collection<PredicateCall> calls) {
    Map<DeclaredVariable, List<PredicateCall>> sums = new HashMap<>();
    for (PredicateCall call : calls) {
      if (call.name().equals("int_lin_eq")) {
        signsIn(call)
            .keySet()
            .forEach(x -> sums.computeIfAbsent(x, key -> new ArrayList<>()).add(call));
      } else if (call.isProduct()
          && call.scalar(2) instanceof DeclaredVariable x
          && IntSet.valuesOf(call.scalar(0)).min >= 0
          && IntSet.valuesOf(call.scalar(1)).min >= 0) {
        // With no negative factor, a product moves as the sum of its factors does.
        sums.computeIfAbsent(x.root(), key -> new ArrayList<>()).add(asSum(call));
      }
    }
    return sums;
  }

  private static PredicateCall asSum(PredicateCall product) {
    Expr weights =
        new Expr.Array(List.of(Expr.Literal.of(1), Expr.Literal.of(1), Expr.Literal.of(-1)));
    return new PredicateCall(
        "int_lin_eq", List.of(weights, new Expr.Array(product.arguments())), product.place(), null);
  }

  private static Map<DeclaredVariable, Integer> signsIn(PredicateCall sum) {
    sum.requireAlike(0, 1);
    long[] weights = sum.numbers(0);
    Map<DeclaredVariable, Integer> signs = new LinkedHashMap<>();
    for (int i = 0; i < weights.length; i++) {
      if (sum.array(1).get(i) instanceof DeclaredVariable x) {
        signs.put(x.root(), x.sign * Long.signum(weights[i]));
      }
    }
    return signs;
  }
}
