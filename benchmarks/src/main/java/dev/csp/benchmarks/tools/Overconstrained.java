package dev.csp.benchmarks.tools;

import static dev.csp.constraints.Constraints.forAdjacent;
import static dev.csp.constraints.Constraints.satisfying;

import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;

/**
 * Models of 1,000 constraints or more that have no solution, and whose subsets are easy to decide.
 */
final class Overconstrained {
  private static final int CONSTRAINTS = 1000;

  private Overconstrained() {}

  static Map<String, Model> all() {
    Map<String, Model> models = new LinkedHashMap<>();
    models.put(
        "a cycle of 10 among 10,000 inequalities", planted(10, 10 * CONSTRAINTS, IntVar::lt));
    models.put("a cycle of 10 among harmless inequalities", planted(10, CONSTRAINTS, IntVar::lt));
    models.put("a cycle of 100 among harmless inequalities", planted(100, CONSTRAINTS, IntVar::lt));
    models.put(
        "a cycle of 10 among harmless lambdas",
        planted(10, CONSTRAINTS, (x, y) -> satisfying(x, y, (a, b) -> a < b)));
    models.put("a chain of inequalities, all needed", chain());
    models.put("random disequalities over three values", randomGraph());
    return models;
  }

  /** The harmless constraints all lead from the first half of the variables to the second. */
  private static Model planted(
      int cycle, int constraints, BiFunction<IntVar, IntVar, Constraint> before) {
    Random random = new Random(cycle);
    Model model = new Model();
    List<IntVar> loop = model.intVars("loop", cycle, 0, 2 * cycle);
    List<IntVar> early = new ArrayList<>(model.intVars("early", constraints / 5, 0, 2 * cycle));
    List<IntVar> late = model.intVars("late", constraints / 5, 0, 2 * cycle + 1);
    early.addAll(loop);
    List<Constraint> all = new ArrayList<>();
    for (int i = 0; i < cycle; i++) {
      all.add(before.apply(loop.get(i), loop.get((i + 1) % cycle)));
    }
    while (all.size() < constraints) {
      all.add(before.apply(any(early, random), any(late, random)));
    }
    Collections.shuffle(all, random);
    return model.copyWithOnly(all);
  }

  private static Model chain() {
    Model model = new Model();
    model.add(forAdjacent(model.intVars("x", CONSTRAINTS + 1, 1, CONSTRAINTS), IntVar::lt));
    return model;
  }

  private static Model randomGraph() {
    Random random = new Random(1);
    Model model = new Model();
    List<IntVar> vertices = model.intVars("vertex", 150, 1, 3);
    while (model.constraints().size() < CONSTRAINTS) {
      IntVar from = any(vertices, random);
      IntVar to = any(vertices, random);
      if (!from.equals(to)) {
        model.add(from.ne(to));
      }
    }
    return model;
  }

  private static IntVar any(List<IntVar> variables, Random random) {
    return variables.get(random.nextInt(variables.size()));
  }
}
