package dev.csp.puzzle;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.model.Expressions.constant;

import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** A small random model that mixes every kind of constraint that the tools tell apart. */
final class RandomPuzzle {
  private final Random random;
  private final Model model = new Model();
  private final List<IntVar> variables = new ArrayList<>();

  private RandomPuzzle(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    boolean uniform = random.nextBoolean();
    for (int i = 0; i < 5; i++) {
      variables.add(model.intVar("x" + i, uniform ? Domain.range(1, 4) : domain(i)));
    }
  }

  /** Returns a model of {@code size} constraints, which may well have no solution. */
  static Model any(long seed, int size) {
    RandomPuzzle sample = new RandomPuzzle(seed);
    boolean graph = seed % 5 == 0;
    for (int i = 0; i < (graph ? 3 * size : size); i++) {
      List<IntVar> some = sample.shuffled();
      sample.model.add("c" + i, graph ? some.get(0).ne(some.get(1)) : sample.constraint());
    }
    return sample.model;
  }

  /** Returns a model of {@code size} constraints that has a solution. */
  static Model solvable(long seed, int size) {
    RandomPuzzle sample = new RandomPuzzle(seed);
    int[] values =
        sample.variables.stream()
            .mapToInt(x -> x.domain().valueAt(sample.random.nextLong(x.domain().size())))
            .toArray();
    while (sample.model.constraints().size() < size) {
      Constraint next = sample.constraint();
      if (next.isSatisfiedBy(x -> values[x.index()])) {
        sample.model.add(next);
      }
    }
    return sample.model;
  }

  private Domain domain(int index) {
    return switch (random.nextInt(index == 0 ? 5 : 4)) {
      case 0 -> Domain.range(0, 1);
      case 1 -> Domain.of(-2, 1, 3, 1000);
      case 2 -> Domain.range(1, 1 + random.nextInt(3));
      case 3 -> Domain.range(0, 3);
      default -> Domain.range(-5, 70);
    };
  }

  private List<IntVar> shuffled() {
    List<IntVar> order = new ArrayList<>(variables);
    Collections.shuffle(order, random);
    return order;
  }

  private Constraint constraint() {
    List<IntVar> some = shuffled();
    IntVar x = some.get(0);
    IntVar y = some.get(1);
    IntVar z = some.get(2);
    int k = random.nextInt(4);
    Relation relation = List.of(Relation.values()).get(random.nextInt(6));
    return switch (random.nextInt(10)) {
      case 0 -> x.is(relation, constant(k));
      case 1 -> x.is(relation, y);
      case 2 -> x.ne(y.plus(k - 1));
      case 3, 4 -> allDifferent(some.subList(0, 3 + k % 2));
      case 5 -> allDifferent(x, y.plus(1), z.minus(k));
      case 6 -> x.plus(y).is(relation, z.plus(k));
      case 7 -> satisfying(x, y, (a, b) -> Math.floorMod(a * b + a, 3) != k);
      case 8 -> x.eq(k).or(y.gt(z));
      default ->
          satisfying(
              List.of(x, y, z), it -> (it.value(x) + it.value(y) + it.value(z) + k) % 2 == 0);
    };
  }
}
