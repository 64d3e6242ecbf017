package dev.csp.puzzle;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.forAdjacent;
import static dev.csp.constraints.Constraints.forPairs;
import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.SearchListener;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConflictTest {
  @Test
  void aProductThatMayNotFitAnIntStillPrunes() {
    Model model = new Model();
    IntVar x = model.intVar("x", 2, 1_000_000);
    IntVar y = model.intVar("y", 2, 1_000_000);
    IntVar z = model.intVar("z", 2, 1_000_000);
    Constraint product = x.times(y).eq(z);
    Constraint prime = z.in(101, 103);
    List.of(product, x.le(y), prime).forEach(model::add);
    Puzzle puzzle = Puzzle.of(model).withSolver(Solver.builder().nodeLimit(200).build());

    assertThat(puzzle.conflict().constraints()).containsExactly(product, prime);
    assertThat(puzzle.conflict().isMinimal()).isTrue();
    assertThat(puzzle.repair().isMinimal()).isTrue();
  }

  @Test
  void conflictsAreMinimalByBruteForce() {
    int conflicts = 0;
    for (int seed = 0; seed < 200; seed++) {
      Model model = RandomPuzzle.any(seed, 8);
      List<Constraint> rules = model.constraints().subList(0, seed % 3 * 2);
      Conflict conflict = Puzzle.of(Problem.of(model).withRules(rules)).conflict();
      if (BruteForce.canHold(model.constraints())) {
        assertThat(conflict.status()).isEqualTo(Status.SOLVED);
        assertThat(conflict.constraints()).isEmpty();
        continue;
      }
      conflicts++;
      List<Constraint> background = BruteForce.canHold(rules) ? rules : List.of();
      assertThat(conflict.isMinimal()).isTrue();
      assertThat(model.constraints()).containsSubsequence(conflict.constraints());
      assertThat(BruteForce.canHold(both(conflict.rules(), conflict.constraints())))
          .as("seed %s", seed)
          .isFalse();
      for (Constraint member : conflict.constraints()) {
        List<Constraint> rest = both(background, without(conflict.constraints(), List.of(member)));
        assertThat(BruteForce.canHold(rest)).as("seed %s, %s", seed, member).isTrue();
      }
    }
    assertThat(conflicts).isGreaterThan(80);
  }

  @Test
  void repairsAreMinimalByBruteForceAndSingleWherePossible() {
    for (int seed = 0; seed < 100; seed++) {
      Model model = RandomPuzzle.any(seed, 9);
      List<Constraint> rules = model.constraints().subList(0, seed % 3);
      Puzzle puzzle = Puzzle.of(Problem.of(model).withRules(rules));
      Repair repair = puzzle.repair();
      List<Constraint> kept = without(model.constraints(), repair.constraints());
      assertThat(repair.isMinimal()).isTrue();
      assertThat(repair.status() == Status.SOLVED).isEqualTo(repair.constraints().isEmpty());
      assertThat(kept).allMatch(repair.solution().orElseThrow()::isTrue);
      assertThat(repair.constraints()).noneMatch(it -> BruteForce.canHold(both(kept, List.of(it))));
      if (BruteForce.canHold(rules)) {
        assertThat(kept).containsAll(rules);
      }
      if (repair.constraints().size() > 1) {
        assertThat(puzzle.clues())
            .noneMatch(it -> BruteForce.canHold(without(model.constraints(), List.of(it))));
      }
    }
  }

  @Test
  void aLongChainIsProvedMinimalWithFewSearches() {
    Model model = new Model();
    model.add(forAdjacent(model.intVars("x", 301, 1, 300), IntVar::lt));
    Conflict conflict = Puzzle.of(model).conflict();
    assertThat(conflict.constraints()).isEqualTo(model.constraints());
    assertThat(conflict.isMinimal()).isTrue();
    assertThat(conflict.statistics().solutions()).isLessThan(30);
  }

  @Test
  void tooManyExamsForThePeriodsNeedNoSearchOfEveryOrder() {
    Model model = new Model();
    model.add(forPairs(model.intVars("exam", 18, 1, 15), IntVar::ne));
    Conflict conflict =
        Puzzle.of(model).withSolver(Solver.builder().nodeLimit(1000).build()).conflict();
    assertThat(conflict.constraints()).hasSize(16 * 15 / 2);
    assertThat(conflict.isMinimal()).isTrue();
  }

  @Test
  void aNodeLimitLeavesAConflictThatMayNotBeMinimal() {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 4, 0, 5);
    model.add(forAdjacent(x, IntVar::lt));
    model.add(x.get(3).lt(x.get(0)));
    Conflict conflict =
        Puzzle.of(model).withSolver(Solver.builder().nodeLimit(0).build()).conflict();
    assertThat(conflict.stoppedBy()).contains(Limit.NODES);
    assertThat(conflict.isMinimal()).isFalse();
    assertThat(BruteForce.canHold(conflict.constraints())).isFalse();
    assertThat(conflict.toString()).endsWith("(may not be minimal)");
  }

  @Test
  void cancellingAtAnyMomentKeepsTheBestSoFar() {
    Set<Integer> sizes = new HashSet<>();
    for (int calls = 1; calls < 3000; calls += calls / 3 + 1) {
      Cancellation token = new Cancellation();
      Model model = cancellingCycle(token, calls);
      Conflict conflict =
          Puzzle.of(model).withSolver(Solver.builder().cancellation(token).build()).conflict();
      sizes.add(conflict.constraints().size());
      if (conflict.status() == Status.UNSATISFIABLE) {
        assertThat(conflict.constraints()).containsAll(model.constraints().subList(0, 3));
        assertThat(conflict.isMinimal() || !conflict.isComplete()).isTrue();
        assertThat(!conflict.isMinimal() || conflict.constraints().size() == 3).isTrue();
      }
      Cancellation again = new Cancellation();
      Model same = cancellingCycle(again, calls);
      Repair repair =
          Puzzle.of(same).withSolver(Solver.builder().cancellation(again).build()).repair();
      repair.solution().ifPresent(it -> assertThat(same.check(it)).isEqualTo(repair.constraints()));
    }
    assertThat(sizes).contains(3).anyMatch(size -> size > 3);
  }

  @Test
  void aRepairIsAlreadySmallWhenAHardProofIsCutShort() {
    Model model = new Model();
    model.add(
        forPairs(model.intVars("pigeon", 12, 1, 11), (x, y) -> satisfying(x, y, (a, b) -> a != b)));
    Cancellation token = new Cancellation();
    SearchListener impatient =
        new SearchListener() {
          private int decisions;

          @Override
          public void onDecision(Atom decision, int depth) {
            if (++decisions == 30_000) {
              token.cancel();
            }
          }
        };
    Solver solver =
        Solver.builder().learning(false).listener(impatient).cancellation(token).build();
    Repair repair = Puzzle.of(model).withSolver(solver).repair();
    assertThat(repair.stoppedBy()).contains(Limit.CANCELLED);
    assertThat(repair.isMinimal()).isFalse();
    assertThat(model.check(repair.solution().orElseThrow()))
        .isEqualTo(repair.constraints())
        .hasSize(1);
  }

  @Test
  void aTimeLimitCoversTheWholeAnswer() {
    Conflict conflict =
        Puzzle.of(RandomPuzzle.any(1, 8))
            .withSolver(Solver.builder().timeLimit(Duration.ZERO).build())
            .conflict();
    assertThat(conflict.status()).isEqualTo(Status.UNKNOWN);
    assertThat(conflict.stoppedBy()).contains(Limit.TIME);
  }

  @Test
  void aPlayersMistakeIsNamed() {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 3, 1, 3);
    model.add("the row", allDifferent(x));
    Puzzle puzzle = Puzzle.of(Problem.of(model).withRules(model.constraints()));
    Conflict conflict =
        puzzle
            .assuming(List.of(Atom.eq(x.get(0), 2), Atom.ne(x.get(1), 1), Atom.eq(x.get(2), 2)))
            .conflict();
    assertThat(conflict).hasToString("[x[0] is 2, x[2] is 2] under [the row]");
    assertThat(conflict.rules()).hasToString("[the row]");
  }

  @Test
  void anOptimumIsExplainedByTheProblemOfBeatingIt() {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 3, 0, 9);
    model.add("first", x.get(0).lt(x.get(1)));
    model.add("beside the point", x.get(0).ne(5));
    model.add("second", x.get(1).lt(x.get(2)));
    Problem problem = Problem.of(model).withQuestion(Question.minimize(x.get(2)));
    assertThat(Puzzle.of(problem.betterThan(2)).conflict().constraints())
        .hasToString("[first, second]");
    assertThat(Puzzle.of(problem.betterThan(3)).conflict()).hasToString("no conflict");
  }

  @Test
  void aRuleMustBeInTheModel() {
    Model model = new Model();
    Problem problem = Problem.of(model).withRules(List.of(model.intVar("x", 0, 1).eq(1)));
    assertThatThrownBy(() -> Puzzle.of(problem))
        .hasMessageContaining("The rule x = 1 is not in the model");
  }

  /** The first three constraints are the only conflict. Their tests cancel after so many calls. */
  private static Model cancellingCycle(Cancellation token, int calls) {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 12, 0, 3);
    int[] left = {calls};
    for (int i = 0; i < x.size(); i++) {
      IntVar other = x.get(i < 3 ? (i + 1) % 3 : 0);
      boolean strict = i < 3;
      model.add(
          satisfying(
              x.get(i),
              other,
              (a, b) -> {
                if (--left[0] == 0) {
                  token.cancel();
                }
                return strict ? a < b : a <= b;
              }));
    }
    return model;
  }

  private static List<Constraint> both(List<Constraint> some, List<Constraint> others) {
    return Stream.concat(some.stream(), others.stream()).toList();
  }

  private static List<Constraint> without(List<Constraint> all, List<Constraint> dropped) {
    return all.stream().filter(it -> !dropped.contains(it)).toList();
  }
}
