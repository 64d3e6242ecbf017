package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.Peer.magnitude;
import static dev.csp.benchmarks.differential.Term.ours;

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
record Terms(Grammar words) {
  List<Supplier<Term>> kinds() {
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

  Term shifted(Term x) {
    int offset = words.dice.between(-2, 2);
    return linear(x.ours().plus(offset), List.of(x, words.constant(offset)), 1, 1);
  }

  Term weightedSum(List<Term> xs) {
    int[] weights = words.dice.numbers(xs.size(), -3, 4);
    return linear(Expressions.weightedSum(Ints.asList(weights), ours(xs)), xs, weights);
  }

  private Term arithmetic() {
    Term x = words.term();
    Term y = words.term();
    int factor = words.dice.between(-3, 3);
    return switch (words.dice.between(0, 3)) {
      case 0 -> linear(x.ours().plus(y.ours()), List.of(x, y), 1, 1);
      case 1 -> linear(x.ours().minus(y.ours()), List.of(x, y), 1, -1);
      case 2 -> linear(x.ours().negate(), List.of(x), -1);
      default -> linear(x.ours().times(factor), List.of(x), factor);
    };
  }

  private Term sum() {
    List<Term> xs = words.list();
    return total(Expressions.sum(ours(xs)), xs);
  }

  private Term countOfRules() {
    List<Rule> rules = words.dice.times(words.length(), words::rule);
    return total(Expressions.count(Rule.ours(rules)), Lists.transform(rules, Rule::asInt));
  }

  private static Term total(IntExpr ours, List<Term> xs) {
    return linear(ours, xs, Ints.toArray(Collections.nCopies(xs.size(), 1)));
  }

  static Term linear(IntExpr ours, List<Term> terms, int... weights) {
    return new Term(
        ours,
        peer -> {
          IntVar[] xs = peer.values(terms);
          int most =
              IntStream.range(0, xs.length).map(i -> Math.abs(weights[i]) * magnitude(xs[i])).sum();
          return peer.define(-most, most, sum -> peer.model.scalar(xs, weights, "=", sum));
        });
  }

  private Term product() {
    List<Term> factors = List.of(words.term(), words.variable());
    return new Term(
        factors.get(0).ours().times(factors.get(1).ours()),
        peer -> {
          IntVar[] xs = peer.values(factors);
          int most = magnitude(xs[0]) * magnitude(xs[1]);
          return peer.define(-most, most, product -> peer.model.times(xs[0], xs[1], product));
        });
  }

  private Term division() {
    Term x = words.term();
    Term y = words.term();
    boolean quotient = words.dice.oneIn(2);
    return new Term(
        quotient ? x.ours().div(y.ours()) : x.ours().mod(y.ours()),
        peer -> {
          IntVar[] xs = peer.values(List.of(x, y));
          IntVar divisor = peer.provided(peer.model.arithm(xs[1], "!=", 0), xs[1], 1);
          peer.model.arithm(divisor, "!=", 0).post();
          int most = magnitude(xs[0]);
          return peer.define(
              -most,
              most,
              z ->
                  quotient ? peer.model.div(xs[0], divisor, z) : peer.model.mod(xs[0], divisor, z));
        });
  }

  private Term power() {
    Term base = words.simple();
    Term drawn = words.simple();
    Term exponent = drawn.ours().upperBound() > 6 ? words.constant(2) : drawn;
    return new Term(
        base.ours().pow(exponent.ours()),
        peer -> {
          IntVar[] xs = peer.values(List.of(base, exponent));
          Model model = peer.model;
          IntVar safe =
              peer.provided(
                  model.or(model.arithm(xs[0], "!=", 0), model.arithm(xs[1], ">=", 0)), xs[0], 1);
          // Choco takes a negative exponent only from a variable that is not yet fixed.
          IntVar loose =
              peer.define(xs[1].getLB() - 1, xs[1].getUB(), it -> model.arithm(it, "=", xs[1]));
          int most = IntMath.pow(Math.max(magnitude(safe), 1), Math.max(loose.getUB(), 0));
          return peer.define(-most, most, power -> model.pow(safe, loose, power));
        });
  }

  private Term absolute() {
    Term x = words.term();
    return new Term(
        x.ours().abs(),
        peer -> {
          IntVar value = peer.value(x);
          return peer.define(0, magnitude(value), size -> peer.model.absolute(size, value));
        });
  }

  Term extremum(List<Term> terms) {
    boolean least = words.dice.oneIn(2);
    return new Term(
        least ? Expressions.min(ours(terms)) : Expressions.max(ours(terms)),
        peer -> {
          IntVar[] xs = peer.values(terms);
          return peer.define(
              -magnitude(xs),
              magnitude(xs),
              z -> least ? peer.model.min(z, xs) : peer.model.max(z, xs));
        });
  }

  private Term element() {
    List<Term> entries = words.list();
    Term index = words.term();
    return new Term(
        Expressions.element(ours(entries), index.ours()),
        peer -> peer.element(entries, peer.index(peer.value(index), entries.size())));
  }

  private Term constantElement() {
    int most = words.dice.oneIn(5) ? 300 : 6;
    int[] entries = words.dice.numbers(words.dice.between(1, 8), -2, most);
    Term index = words.term();
    return new Term(
        Expressions.element(entries, index.ours()),
        peer -> {
          IntVar at = peer.index(peer.value(index), entries.length);
          return peer.define(-2, most, entry -> peer.model.element(entry, entries, at));
        });
  }

  private Term matrixElement() {
    int height = words.dice.between(1, 4);
    int width = words.dice.between(1, 4);
    List<Term> cells = words.dice.times(height * width, words::simple);
    Term row = words.term();
    Term column = words.term();
    Grid<IntExpr> matrix = Grid.copyOf(Lists.partition(ours(cells), width));
    return new Term(
        Expressions.element(matrix, row.ours(), column.ours()),
        peer -> {
          IntVar[] place = {
            peer.index(peer.copy(peer.value(row)), height), peer.index(peer.value(column), width)
          };
          return peer.element(
              cells,
              peer.define(
                  0,
                  cells.size() - 1,
                  at -> peer.model.scalar(place, new int[] {width, 1}, "=", at)));
        });
  }

  private Term ifThenElse() {
    Rule condition = words.rule();
    Term then = words.term();
    Term otherwise = words.term();
    return new Term(
        Expressions.ifThenElse(condition.ours(), then.ours(), otherwise.ours()),
        peer -> peer.element(List.of(otherwise, then), peer.truth(condition)));
  }

  private Term countOfValue() {
    List<Term> xs = words.list();
    if (words.dice.oneIn(2)) {
      int value = words.valueOf(xs.get(0));
      return new Term(
          Expressions.count(ours(xs), value),
          peer ->
              peer.define(0, xs.size(), count -> peer.model.count(value, peer.values(xs), count)));
    }
    Term value = words.term();
    return new Term(
        Expressions.count(ours(xs), value.ours()),
        peer ->
            peer.define(
                0,
                xs.size(),
                count -> peer.model.count(peer.value(value), peer.values(xs), count)));
  }

  private Term distinctValues() {
    List<Term> xs = words.list();
    return new Term(
        Expressions.distinctValues(ours(xs)),
        peer -> peer.define(0, xs.size(), count -> peer.model.nValues(peer.values(xs), count)));
  }
}
