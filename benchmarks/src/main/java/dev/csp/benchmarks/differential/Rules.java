package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.Rule.ours;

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
record Rules(Grammar words) {
  List<Supplier<Rule>> kinds() {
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

  Rule compare(Term x, Term y) {
    return compare(x, relation(), y);
  }

  Rule either(List<Rule> rules) {
    return counted(Constraints.or(ours(rules)), rules, ">=", 1);
  }

  Rule iff(Rule a, Rule b) {
    return counted(a.ours().iff(b.ours()), List.of(a, b), "!=", 1);
  }

  private static Rule compare(Term x, Relation relation, Term y) {
    return new Rule(
        x.ours().is(relation, y.ours()),
        peer -> {
          var left = peer.value(x);
          var right = peer.value(y);
          return peer.model.arithm(
              left.equals(right) ? peer.copy(left) : left, relation.toString(), right);
        });
  }

  private Relation relation() {
    return words.dice.pick(List.of(Relation.values()));
  }

  private Rule membership() {
    Term x = words.term();
    int[] values =
        Ints.toArray(new TreeSet<>(words.dice.times(words.length(), () -> words.valueOf(x))));
    return new Rule(x.ours().in(values), peer -> peer.model.member(peer.value(x), values));
  }

  private Rule between() {
    Term x = words.term();
    int least = words.valueOf(x);
    int most = least + words.dice.between(0, 6);
    return new Rule(
        x.ours().between(least, most), peer -> peer.model.member(peer.value(x), least, most));
  }

  private Rule clause() {
    return either(words.dice.times(words.dice.between(2, 4), words::literal));
  }

  private Rule connective() {
    List<Rule> rules = words.dice.times(words.dice.between(1, 3), words::rule);
    return switch (words.dice.between(0, 2)) {
      case 0 -> either(rules);
      case 1 -> all(Constraints.and(ours(rules)), rules);
      default ->
          new Rule(
              Constraints.xor(ours(rules)),
              peer ->
                  peer.model.member(
                      peer.define(
                          0, rules.size(), sum -> peer.model.sum(peer.truths(rules), "=", sum)),
                      new int[] {1, 3}));
    };
  }

  private Rule implication() {
    Rule a = words.rule();
    Rule b = words.rule();
    return counted(a.ours().implies(b.ours()), List.of(a.not(), b), ">=", 1);
  }

  private Rule equivalence() {
    return iff(words.rule(), words.rule());
  }

  private Rule tally() {
    List<Rule> rules = words.dice.times(words.length(), words::rule);
    int k = words.dice.between(0, rules.size());
    return switch (words.dice.between(0, 2)) {
      case 0 -> counted(Constraints.atMost(k, ours(rules)), rules, "<=", k);
      case 1 -> counted(Constraints.atLeast(k, ours(rules)), rules, ">=", k);
      default -> counted(Constraints.exactly(k, ours(rules)), rules, "=", k);
    };
  }

  /** Relates some pairs of a list; which pairs depends on the quantifier. */
  private Rule quantifier() {
    List<Term> xs = words.list(words.dice.between(2, 4));
    List<IntExpr> items = Term.ours(xs);
    Relation relation = relation();
    Term limit = words.simple();
    return switch (words.dice.between(0, 3)) {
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

  private static List<Rule> pairs(List<Term> xs, Relation relation, int nearest, int farthest) {
    List<Rule> rules = new ArrayList<>();
    for (int i = 0; i < xs.size(); i++) {
      for (int j = i + nearest; j < xs.size() && j <= i + farthest; j++) {
        rules.add(compare(xs.get(i), relation, xs.get(j)));
      }
    }
    return rules;
  }

  /** Choco has no lambdas, so it gets the tuples that pass. */
  private Rule lambda() {
    List<Term> scope = words.dice.times(words.dice.between(1, 3), words::variable);
    List<IntVar> variables = Lists.transform(scope, x -> (IntVar) x.ours());
    int salt = words.dice.between(1, 1000);
    Predicate<List<Integer>> test = values -> Integer.bitCount(values.hashCode() * salt) % 3 != 0;
    return new Rule(
        Constraints.satisfying(variables, it -> test.test(it.values(variables))),
        peer -> {
          List<List<Integer>> domains =
              Lists.transform(variables, x -> Ints.asList(x.domain().stream().toArray()));
          Tuples passing = new Tuples(true);
          Lists.cartesianProduct(domains).stream()
              .filter(test)
              .forEach(it -> passing.add(Ints.toArray(it)));
          return passing.nbTuples() == 0
              ? peer.model.falseConstraint()
              : peer.model.table(peer.values(scope), passing);
        });
  }

  private static Rule all(Constraint ours, List<Rule> rules) {
    return rules.isEmpty()
        ? new Rule(ours, peer -> peer.model.trueConstraint())
        : counted(ours, rules, "=", rules.size());
  }

  private static Rule counted(Constraint ours, List<Rule> rules, String relation, int k) {
    return new Rule(ours, peer -> peer.model.sum(peer.truths(rules), relation, k));
  }
}
