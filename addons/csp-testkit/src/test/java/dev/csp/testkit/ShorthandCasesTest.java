package dev.csp.testkit;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.allDifferentExcept;
import static dev.csp.constraints.Constraints.allEqual;
import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.disjoint;
import static dev.csp.constraints.Constraints.exists;
import static dev.csp.constraints.Constraints.forAdjacent;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.constraints.Constraints.forPairs;
import static dev.csp.constraints.Constraints.forWindows;
import static dev.csp.constraints.Constraints.forbidden;
import static dev.csp.constraints.Constraints.increasing;
import static dev.csp.constraints.Constraints.precedence;
import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.constraints.Constraints.strictlyIncreasing;
import static dev.csp.constraints.Constraints.subcircuit;
import static dev.csp.constraints.Constraints.table;
import static dev.csp.constraints.Constraints.xor;
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.countIf;
import static dev.csp.model.Expressions.element;
import static dev.csp.model.Expressions.ifThenElse;
import static dev.csp.model.Expressions.max;
import static dev.csp.model.Expressions.min;
import static dev.csp.model.Expressions.sum;
import static dev.csp.model.Expressions.weightedSum;
import static dev.csp.testkit.Consistency.DOMAIN;

import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;
import dev.csp.model.Constraint;
import dev.csp.model.Grid;
import dev.csp.model.IntExpr;
import dev.csp.model.Var;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The factories that are another way to write a constraint that has its own cases. */
class ShorthandCasesTest extends Cases {
  private static final List<String> WORDS = List.of("ant", "bee", "cow", "doe");

  final ConstraintCheck comparisons =
      check(
          g -> {
            IntExpr x = g.term();
            IntExpr y = g.term();
            int k = g.value();
            return g.oneOf(
                List.of(
                    x.eq(y), x.ne(y), x.lt(y), x.le(y), x.gt(y), x.ge(y), x.eq(k), x.ne(k), x.lt(k),
                    x.le(k), x.gt(k), x.ge(k)));
          });

  final ConstraintCheck expressions =
      check(
          g -> {
            IntExpr x = g.term(-9, 9);
            IntExpr y = g.term(-9, 9);
            int k = g.number(-3, 3);
            return g.oneOf(
                    List.of(
                        x.div(k),
                        x.mod(k),
                        x.pow(k),
                        x.minus(k).negate(),
                        sum(x, y),
                        sum(List.of(x, y), IntExpr::abs),
                        sum(3, i -> x.times(i)),
                        min(x, y),
                        max(x, y),
                        min(x, k),
                        max(x, k),
                        weightedSum(new int[] {k, 2}, List.of(x, y)),
                        countIf(List.of(x, y), term -> term.in(List.of(k, 1))),
                        ifThenElse(x.lt(y), k, y),
                        ifThenElse(x.lt(y), x, k),
                        ifThenElse(x.lt(y), k, 2),
                        element(new int[] {3, k, 0}, x),
                        element(new int[][] {{1, k}, {0, 2}}, x, y)))
                .eq(g.term(-9, 9));
          });

  final ConstraintCheck quantifiers =
      check(
          g -> {
            List<IntExpr> terms = g.terms(g.number(0, 4));
            int size = terms.size();
            return g.oneOf(
                List.of(
                    forAll(size, i -> terms.get(i).ne(i)),
                    forAll(terms, term -> term.ge(0)),
                    forAll(Grid.copyOf(List.of(terms)), (row, column) -> terms.get(column).ne(row)),
                    exists(size, i -> terms.get(i).eq(i)),
                    exists(terms, term -> term.lt(0)),
                    allDifferent(terms, IntExpr::negate),
                    forPairs(terms, IntExpr::ne),
                    forAdjacent(terms, IntExpr::ge),
                    forWindows(terms, 2, window -> sum(window).le(3)),
                    allDifferent(size, i -> terms.get(i).minus(i))));
          });

  final ConstraintCheck globals =
      check(
          g ->
              oneOf(
                  g,
                  List.of(
                      () -> xor(g.boolVar(), g.boolVar(), g.boolVar()),
                      () -> allDifferent(g.term(), g.term()),
                      () -> allEqual(g.term(), g.term()),
                      () -> increasing(g.term(), g.term()),
                      () -> strictlyIncreasing(g.term(), g.term()),
                      () -> table(g.terms(2), new int[][] {{0, 1}, {g.value(), g.value()}}),
                      () -> forbidden(g.terms(2), new int[][] {{0, 1}, {g.value(), g.value()}}),
                      () -> circuit(g.terms(3, 0, 3)),
                      () -> circuit(g.terms(3, 1, 4), 1),
                      () -> subcircuit(g.terms(3, 1, 4), 1),
                      () -> task(g).before(task(g)),
                      () -> cumulative(List.of(task(g), task(g)), List.of(1, 2), g.number(1, 3)),
                      () -> disjoint(g.list(2, () -> new Rectangle(g.term(), g.term(), 1, 2))))));

  final ConstraintCheck symbolicComparisons =
      check(
              g -> {
                Var<String> x = g.variable(WORDS);
                Var<String> y = g.variable(WORDS);
                String word = g.oneOf(WORDS);
                return g.oneOf(
                    List.of(
                        x.eq(y),
                        x.ne(y),
                        x.eq(word),
                        x.ne(word),
                        x.in(List.of(word, "cow")),
                        x.in(word, "bee"),
                        satisfying(x, it -> it.contains("e")),
                        satisfying(x, y, (a, b) -> a.charAt(2) == b.charAt(2))));
              })
          .claiming(DOMAIN);

  final ConstraintCheck symbolicGlobals =
      check(
          g -> {
            List<Var<String>> words = g.list(3, () -> g.variable(WORDS));
            String word = g.oneOf(WORDS);
            return g.oneOf(
                List.of(
                    allDifferent(words.get(0), words.get(1)),
                    allEqual(words.get(0), words.get(1)),
                    allDifferentExcept(words, word),
                    count(words, word).eq(1),
                    cardinality(words, Map.of("ant", 1, "cow", 1)),
                    precedence(List.of("bee", "ant"), words),
                    table(words, List.of(List.of("ant", word, "bee"), List.of(word, word, word))),
                    words.get(0).map(it -> it.indexOf('e')).ge(1)));
          });

  private static Task task(Given g) {
    return new Task(g.term(), g.number(0, 2));
  }

  private static Constraint oneOf(Given g, List<Supplier<Constraint>> options) {
    return g.oneOf(options).get();
  }
}
