package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.ChocoTranslation.magnitude;
import static dev.csp.benchmarks.differential.PairedExpression.ours;

import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import dev.csp.model.Expressions;
import dev.csp.model.Grid;
import dev.csp.model.IntExpr;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Makes a random expression of each kind. */
record ExpressionGenerator(ModelGenerator words) {
  List<Supplier<PairedExpression>> kinds() {
    return List.of(
        this::arithmetic,
        this::sum,
        () -> weightedSum(words.list()),
        this::product,
        this::division,
        this::power,
        this::absolute,
        () -> extremum(words.list()),
        this::element,
        this::constantElement,
        this::matrixElement,
        this::ifThenElse,
        () -> words.rule().asInt(),
        this::countOfRules,
        this::countOfValue,
        this::distinctValues);
  }

  PairedExpression shifted(PairedExpression x) {
    int offset = words.random.between(-2, 2);
    return linear(x.ours().plus(offset), List.of(x, words.constant(offset)), 1, 1);
  }

  PairedExpression weightedSum(List<PairedExpression> xs) {
    int[] weights = words.random.numbers(xs.size(), -3, 4);
    return linear(Expressions.weightedSum(Ints.asList(weights), ours(xs)), xs, weights);
  }

  private PairedExpression arithmetic() {
    PairedExpression x = words.term();
    PairedExpression y = words.term();
    int factor = words.random.between(-3, 3);
    return switch (words.random.between(0, 3)) {
      case 0 -> linear(x.ours().plus(y.ours()), List.of(x, y), 1, 1);
      case 1 -> linear(x.ours().minus(y.ours()), List.of(x, y), 1, -1);
      case 2 -> linear(x.ours().negate(), List.of(x), -1);
      default -> linear(x.ours().times(factor), List.of(x), factor);
    };
  }

  private PairedExpression sum() {
    List<PairedExpression> xs = words.list();
    return total(Expressions.sum(ours(xs)), xs);
  }

  private PairedExpression countOfRules() {
    List<PairedConstraint> rules = words.random.times(words.length(), words::rule);
    return total(
        Expressions.count(PairedConstraint.ours(rules)),
        Lists.transform(rules, PairedConstraint::asInt));
  }

  private static PairedExpression total(IntExpr ours, List<PairedExpression> xs) {
    return linear(ours, xs, Ints.toArray(Collections.nCopies(xs.size(), 1)));
  }

  static PairedExpression linear(IntExpr ours, List<PairedExpression> terms, int... weights) {
    return new PairedExpression(
        ours,
        translation -> {
          IntVar[] xs = translation.values(terms);
          int most =
              IntStream.range(0, xs.length).map(i -> Math.abs(weights[i]) * magnitude(xs[i])).sum();
          return translation.define(
              -most, most, sum -> translation.model.scalar(xs, weights, "=", sum));
        });
  }

  private PairedExpression product() {
    List<PairedExpression> factors = List.of(words.term(), words.variable());
    return new PairedExpression(
        factors.get(0).ours().times(factors.get(1).ours()),
        translation -> {
          IntVar[] xs = translation.values(factors);
          int most = magnitude(xs[0]) * magnitude(xs[1]);
          return translation.define(
              -most, most, product -> translation.model.times(xs[0], xs[1], product));
        });
  }

  private PairedExpression division() {
    PairedExpression x = words.term();
    PairedExpression y = words.term();
    boolean quotient = words.random.oneIn(2);
    return new PairedExpression(
        quotient ? x.ours().div(y.ours()) : x.ours().mod(y.ours()),
        translation -> {
          IntVar[] xs = translation.values(List.of(x, y));
          IntVar divisor = translation.provided(translation.model.arithm(xs[1], "!=", 0), xs[1], 1);
          translation.model.arithm(divisor, "!=", 0).post();
          int most = magnitude(xs[0]);
          return translation.define(
              -most,
              most,
              z ->
                  quotient
                      ? translation.model.div(xs[0], divisor, z)
                      : translation.model.mod(xs[0], divisor, z));
        });
  }

  private PairedExpression power() {
    PairedExpression base = words.simple();
    PairedExpression drawn = words.simple();
    PairedExpression exponent = drawn.ours().upperBound() > 6 ? words.constant(2) : drawn;
    return new PairedExpression(
        base.ours().pow(exponent.ours()),
        translation -> {
          IntVar[] xs = translation.values(List.of(base, exponent));
          Model model = translation.model;
          IntVar safe =
              translation.provided(
                  model.or(model.arithm(xs[0], "!=", 0), model.arithm(xs[1], ">=", 0)), xs[0], 1);
          // Choco takes a negative exponent only from a variable that is not yet fixed.
          IntVar loose =
              translation.define(
                  xs[1].getLB() - 1, xs[1].getUB(), it -> model.arithm(it, "=", xs[1]));
          int most = IntMath.pow(Math.max(magnitude(safe), 1), Math.max(loose.getUB(), 0));
          return translation.define(-most, most, power -> model.pow(safe, loose, power));
        });
  }

  private PairedExpression absolute() {
    PairedExpression x = words.term();
    return new PairedExpression(
        x.ours().abs(),
        translation -> {
          IntVar value = translation.value(x);
          return translation.define(
              0, magnitude(value), size -> translation.model.absolute(size, value));
        });
  }

  PairedExpression extremum(List<PairedExpression> terms) {
    boolean least = words.random.oneIn(2);
    return new PairedExpression(
        least ? Expressions.min(ours(terms)) : Expressions.max(ours(terms)),
        translation -> {
          IntVar[] xs = translation.values(terms);
          return translation.define(
              -magnitude(xs),
              magnitude(xs),
              z -> least ? translation.model.min(z, xs) : translation.model.max(z, xs));
        });
  }

  private PairedExpression element() {
    List<PairedExpression> entries = words.list();
    PairedExpression index = words.term();
    return new PairedExpression(
        Expressions.element(ours(entries), index.ours()),
        translation ->
            translation.element(
                entries, translation.index(translation.value(index), entries.size())));
  }

  private PairedExpression constantElement() {
    int most = words.random.oneIn(5) ? 300 : 6;
    int[] entries = words.random.numbers(words.random.between(1, 8), -2, most);
    PairedExpression index = words.term();
    return new PairedExpression(
        Expressions.element(entries, index.ours()),
        translation -> {
          IntVar at = translation.index(translation.value(index), entries.length);
          return translation.define(
              -2, most, entry -> translation.model.element(entry, entries, at));
        });
  }

  private PairedExpression matrixElement() {
    int height = words.random.between(1, 4);
    int width = words.random.between(1, 4);
    List<PairedExpression> cells = words.random.times(height * width, words::simple);
    PairedExpression row = words.term();
    PairedExpression column = words.term();
    Grid<IntExpr> matrix = Grid.copyOf(Lists.partition(ours(cells), width));
    return new PairedExpression(
        Expressions.element(matrix, row.ours(), column.ours()),
        translation -> {
          IntVar[] place = {
            translation.index(translation.copy(translation.value(row)), height),
            translation.index(translation.value(column), width)
          };
          return translation.element(
              cells,
              translation.define(
                  0,
                  cells.size() - 1,
                  at -> translation.model.scalar(place, new int[] {width, 1}, "=", at)));
        });
  }

  private PairedExpression ifThenElse() {
    PairedConstraint condition = words.rule();
    PairedExpression then = words.term();
    PairedExpression otherwise = words.term();
    return new PairedExpression(
        Expressions.ifThenElse(condition.ours(), then.ours(), otherwise.ours()),
        translation -> translation.element(List.of(otherwise, then), translation.truth(condition)));
  }

  private PairedExpression countOfValue() {
    List<PairedExpression> xs = words.list();
    if (words.random.oneIn(2)) {
      int value = words.valueOf(xs.get(0));
      return new PairedExpression(
          Expressions.count(ours(xs), value),
          translation ->
              translation.define(
                  0,
                  xs.size(),
                  count -> translation.model.count(value, translation.values(xs), count)));
    }
    PairedExpression value = words.term();
    return new PairedExpression(
        Expressions.count(ours(xs), value.ours()),
        translation ->
            translation.define(
                0,
                xs.size(),
                count ->
                    translation.model.count(
                        translation.value(value), translation.values(xs), count)));
  }

  private PairedExpression distinctValues() {
    List<PairedExpression> xs = words.list();
    return new PairedExpression(
        Expressions.distinctValues(ours(xs)),
        translation ->
            translation.define(
                0, xs.size(), count -> translation.model.nValues(translation.values(xs), count)));
  }
}
