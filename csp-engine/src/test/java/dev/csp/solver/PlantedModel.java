package dev.csp.solver;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.noOverlap;
import static dev.csp.constraints.Constraints.or;
import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.constraints.Constraints.table;
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.element;
import static dev.csp.model.Expressions.max;
import static dev.csp.model.Expressions.min;
import static dev.csp.model.Expressions.weightedSum;

import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.constraints.Task;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random model, too large for brute force, whose constraints all allow a few solutions that were
 * picked first. Most prune late, so a search meets many conflicts.
 */
final class PlantedModel {
  private static final int VALUES = 6;

  final Model model = new Model();
  final List<Solution> planted = new ArrayList<>();
  private final Random random;
  private final int step;

  /** Has {@code density} constraints for each variable. At 5, most have thousands of solutions. */
  PlantedModel(long seed, int density) {
    random = new Random(seed);
    step = random.nextInt(3) == 0 ? 17 : 1;
    int size = 10 + random.nextInt(6);
    for (int i = 0; i < size; i++) {
      int[] values = IntStream.range(0, VALUES).map(value -> value * step).toArray();
      model.intVar("x" + i, Domain.of(values));
    }
    for (int i = 0; i < 2; i++) {
      int[] values = random.ints(size, 0, VALUES).map(value -> value * step).toArray();
      planted.add(Solution.of(model.variables(), values));
    }
    Stream.generate(this::constraint)
        .filter(constraint -> planted.stream().allMatch(constraint::isSatisfiedBy))
        .limit((long) density * size)
        .forEach(model::add);
  }

  IntExpr sum(int terms) {
    return weightedSum(random.ints(terms, -3, 4).boxed().toList(), some(terms));
  }

  private Constraint constraint() {
    return switch (random.nextInt(4)) {
      case 0 -> or(simple(), simple(), simple());
      case 1 -> simple().iff(simple());
      case 2 -> simple().implies(global());
      default -> global();
    };
  }

  private Constraint simple() {
    List<IntVar> x = some(2);
    return switch (random.nextInt(6)) {
      case 0 -> x.get(0).eq(value());
      case 1 -> x.get(0).le(value());
      case 2 -> x.get(0).ne(x.get(1).plus(value() - 2L * step));
      case 3 -> x.get(0).lt(x.get(1));
      case 4 -> x.get(0).in(value(), value(), value());
      default -> sum(3).le(value());
    };
  }

  private Constraint global() {
    List<IntVar> x = some(4);
    List<Task> tasks = x.stream().map(it -> new Task(it, 1 + random.nextInt(2 * step))).toList();
    return switch (random.nextInt(10)) {
      case 0 -> allDifferent(x).withStrength(List.of(Strength.values()).get(random.nextInt(3)));
      case 1 -> noOverlap(tasks.subList(0, 3));
      case 2 -> cumulative(tasks, random.ints(4, 1, 3).boxed().toList(), 3);
      case 3 -> element(x.subList(1, 4), x.get(0).mod(3)).ge(some(1).get(0));
      case 4 -> max(x.subList(0, 2)).minus(min(x.subList(2, 4))).le(value());
      case 5 -> count(x, value()).eq(1);
      case 6 -> satisfying(x.get(0), x.get(1), (a, b) -> (a * 7 + b * 3) % 5 != 0);
      case 7 -> table(x.subList(0, 2), Stream.generate(this::pair).limit(40).toArray(int[][]::new));
      case 8 -> sum(4).ne(value());
      default -> sum(4).le(value());
    };
  }

  private int[] pair() {
    return new int[] {value(), value()};
  }

  private int value() {
    return step * random.nextInt(VALUES);
  }

  private List<IntVar> some(int count) {
    List<IntVar> all = new ArrayList<>(model.variables());
    Collections.shuffle(all, random);
    return all.subList(0, count);
  }
}
