package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.PairedConstraint.ours;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.csp.constraints.Constraints;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.chocosolver.solver.constraints.extension.Tuples;

/** Makes a random comparison, or a random rule about other rules. */
record ConstraintGenerator(ModelGenerator words) {
  List<Supplier<PairedConstraint>> kinds() {
    return List.of(
        () -> compare(words.term(), words.term()),
        this::membership,
        this::between,
        this::clause,
        this::connective,
        this::implication,
        this::equivalence,
        this::tally,
        this::quantifier,
        this::lambda);
  }

  PairedConstraint compare(PairedExpression x, PairedExpression y) {
    return compare(x, relation(), y);
  }

  PairedConstraint either(List<PairedConstraint> rules) {
    return counted(Constraints.or(ours(rules)), rules, ">=", 1);
  }

  PairedConstraint iff(PairedConstraint a, PairedConstraint b) {
    return counted(a.ours().iff(b.ours()), List.of(a, b), "!=", 1);
  }

  private static PairedConstraint compare(
      PairedExpression x, Relation relation, PairedExpression y) {
    return new PairedConstraint(
        x.ours().is(relation, y.ours()),
        translation -> {
          var left = translation.value(x);
          var right = translation.value(y);
          return translation.model.arithm(
              left.equals(right) ? translation.copy(left) : left, relation.toString(), right);
        });
  }

  private Relation relation() {
    return words.random.pick(List.of(Relation.values()));
  }

  private PairedConstraint membership() {
    PairedExpression x = words.term();
    int[] values =
        Ints.toArray(new TreeSet<>(words.random.times(words.length(), () -> words.valueOf(x))));
    return new PairedConstraint(
        x.ours().in(values), translation -> translation.model.member(translation.value(x), values));
  }

  private PairedConstraint between() {
    PairedExpression x = words.term();
    int least = words.valueOf(x);
    int most = least + words.random.between(0, 6);
    return new PairedConstraint(
        x.ours().between(least, most),
        translation -> translation.model.member(translation.value(x), least, most));
  }

  private PairedConstraint clause() {
    return either(words.random.times(words.random.between(2, 4), words::literal));
  }

  private PairedConstraint connective() {
    List<PairedConstraint> rules = words.random.times(words.random.between(1, 3), words::rule);
    return switch (words.random.between(0, 2)) {
      case 0 -> either(rules);
      case 1 -> all(Constraints.and(ours(rules)), rules);
      default ->
          new PairedConstraint(
              Constraints.xor(ours(rules)),
              translation ->
                  translation.model.member(
                      translation.define(
                          0,
                          rules.size(),
                          sum -> translation.model.sum(translation.truths(rules), "=", sum)),
                      new int[] {1, 3}));
    };
  }

  private PairedConstraint implication() {
    PairedConstraint a = words.rule();
    PairedConstraint b = words.rule();
    return counted(a.ours().implies(b.ours()), List.of(a.not(), b), ">=", 1);
  }

  private PairedConstraint equivalence() {
    return iff(words.rule(), words.rule());
  }

  private PairedConstraint tally() {
    List<PairedConstraint> rules = words.random.times(words.length(), words::rule);
    int k = words.random.between(0, rules.size());
    return switch (words.random.between(0, 2)) {
      case 0 -> counted(Constraints.atMost(k, ours(rules)), rules, "<=", k);
      case 1 -> counted(Constraints.atLeast(k, ours(rules)), rules, ">=", k);
      default -> counted(Constraints.exactly(k, ours(rules)), rules, "=", k);
    };
  }

  /** Relates some pairs of a list; which pairs depends on the quantifier. */
  private PairedConstraint quantifier() {
    List<PairedExpression> xs = words.list(words.random.between(2, 4));
    List<IntExpr> items = PairedExpression.ours(xs);
    Relation relation = relation();
    PairedExpression limit = words.simple();
    return switch (words.random.between(0, 3)) {
      case 0 ->
          all(
              Constraints.forAll(items, x -> x.is(relation, limit.ours())),
              Lists.transform(xs, x -> compare(x, relation, limit)));
      case 1 ->
          all(
              Constraints.forPairs(items, (x, y) -> x.is(relation, y)),
              pairs(xs, relation, 1, xs.size()));
      case 2 ->
          all(
              Constraints.forAdjacent(items, (x, y) -> x.is(relation, y)),
              pairs(xs, relation, 1, 1));
      default ->
          all(
              Constraints.forWindows(items, 3, it -> it.get(0).is(relation, it.get(2))),
              pairs(xs, relation, 2, 2));
    };
  }

  private static List<PairedConstraint> pairs(
      List<PairedExpression> xs, Relation relation, int nearest, int farthest) {
    List<PairedConstraint> rules = new ArrayList<>();
    for (int i = 0; i < xs.size(); i++) {
      for (int j = i + nearest; j < xs.size() && j <= i + farthest; j++) {
        rules.add(compare(xs.get(i), relation, xs.get(j)));
      }
    }
    return rules;
  }

  /** Choco has no lambdas, so it gets the tuples that pass. */
  private PairedConstraint lambda() {
    List<PairedExpression> scope = words.random.times(words.random.between(1, 3), words::variable);
    List<IntVar> variables = Lists.transform(scope, x -> (IntVar) x.ours());
    int salt = words.random.between(1, 1000);
    Predicate<List<Integer>> test = values -> Integer.bitCount(values.hashCode() * salt) % 3 != 0;
    return new PairedConstraint(
        Constraints.satisfying(variables, it -> test.test(it.values(variables))),
        translation -> {
          List<List<Integer>> domains =
              Lists.transform(variables, x -> Ints.asList(x.domain().stream().toArray()));
          Tuples passing = new Tuples(true);
          Lists.cartesianProduct(domains).stream()
              .filter(test)
              .forEach(it -> passing.add(Ints.toArray(it)));
          return passing.nbTuples() == 0
              ? translation.model.falseConstraint()
              : translation.model.table(translation.values(scope), passing);
        });
  }

  private static PairedConstraint all(Constraint ours, List<PairedConstraint> rules) {
    return rules.isEmpty()
        ? new PairedConstraint(ours, translation -> translation.model.trueConstraint())
        : counted(ours, rules, "=", rules.size());
  }

  private static PairedConstraint counted(
      Constraint ours, List<PairedConstraint> rules, String relation, int k) {
    return new PairedConstraint(
        ours, translation -> translation.model.sum(translation.truths(rules), relation, k));
  }
}
