package dev.csp.benchmarks.incremental;

import static dev.csp.constraints.Constraints.noOverlap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.csp.constraints.Constraints;
import dev.csp.constraints.Task;
import dev.csp.model.BoolVar;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.List;
import java.util.Random;

/** Seeded models that take a second or so to settle. */
public final class HardModels {
  private HardModels() {}

  /** A model and what to lower. */
  record Optimisation(Model model, IntExpr cost) {}

  /** Returns random 3-SAT. At 4.3 clauses for each variable or more, few have a solution. */
  public static Model threeSat(int variables, int clauses, long seed) {
    Random random = new Random(seed);
    Model model = new Model();
    List<BoolVar> x = model.boolVars("x", variables);
    for (int clause = 0; clause < clauses; clause++) {
      model.add(
          Constraints.or(
              random
                  .ints(0, variables)
                  .distinct()
                  .limit(3)
                  .mapToObj(x::get)
                  .map(it -> random.nextBoolean() ? it : it.not())
                  .toList()));
    }
    return model;
  }

  /** Returns a square job shop in Taillard's manner, with its makespan. */
  static Optimisation jobShop(int size, long seed) {
    Random random = new Random(seed);
    Model model = new Model();
    int horizon = 100 * size * size;
    IntVar makespan = model.intVar("makespan", 0, horizon);
    ListMultimap<Integer, Task> byMachine = ArrayListMultimap.create();
    for (int job = 0; job < size; job++) {
      IntExpr ready = Expressions.constant(0);
      for (int machine : random.ints(0, size).distinct().limit(size).toArray()) {
        Task task = new Task(model.intVar("start", 0, horizon), 1 + random.nextInt(99));
        model.add(ready.le(task.start()));
        byMachine.put(machine, task);
        ready = task.end();
      }
      model.add(ready.le(makespan));
    }
    byMachine.keySet().forEach(machine -> model.add(noOverlap(byMachine.get(machine))));
    return new Optimisation(model, makespan);
  }

  /** Returns a billion to be split evenly, whose first solution is as uneven as can be. */
  static Optimisation longWayDown() {
    int total = 1_000_000_000;
    Model model = new Model();
    IntVar a = model.intVar("a", 0, total);
    IntVar b = model.intVar("b", 0, total);
    model.add(a.plus(b).eq(total));
    return new Optimisation(model, model.intVar("worst", Expressions.max(a, b)));
  }
}
