package dev.csp.puzzle;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.LimitReachedException;
import dev.csp.search.Solution;
import dev.csp.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PuzzleGeneratorTest {
  private final Model model = new Model();
  private final List<IntVar> order = model.intVars("place", 5, 1, 5);

  PuzzleGeneratorTest() {
    model.add(allDifferent(order));
  }

  /** Lambdas about pairs, and a few plain facts. */
  private List<Constraint> clues(Solution solution) {
    List<Constraint> clues = new ArrayList<>();
    for (IntVar x : order) {
      clues.add(x.ne(solution.value(x) % 5 + 1));
      for (IntVar y : order.subList(0, x.index())) {
        int gap = Math.abs(solution.value(x) - solution.value(y));
        clues.add(
            satisfying(x, y, (a, b) -> Math.abs(a - b) == gap)
                .named(x + " is " + gap + " from " + y));
        clues.add(solution.isTrue(x.lt(y)) ? x.lt(y) : y.lt(x));
      }
    }
    return clues;
  }

  @Test
  void puzzlesHaveOneSolutionAndNoNeedlessClueByBruteForce() {
    List<Solution> all = BruteForce.solutions(model, model.constraints());
    Set<String> different = new HashSet<>();
    for (int seed = 0; seed < 15; seed++) {
      Puzzle puzzle = PuzzleGenerator.of(model, this::clues).generate(seed);
      List<Constraint> clues = puzzle.clues();
      assertThat(puzzle.rules()).isEqualTo(model.constraints());
      assertThat(all).filteredOn(it -> clues.stream().allMatch(it::isTrue)).hasSize(1);
      for (Constraint dropped : clues) {
        assertThat(all)
            .filteredOn(it -> clues.stream().allMatch(clue -> clue == dropped || it.isTrue(clue)))
            .hasSizeGreaterThan(1);
      }
      assertThat(PuzzleGenerator.of(model, this::clues).generate(seed))
          .hasToString(puzzle.toString());
      different.add(puzzle.toString());
    }
    assertThat(different).hasSize(15);
  }

  @Test
  void theDifficultyIsAsAsked() {
    for (Difficulty wanted : List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)) {
      Puzzle puzzle = PuzzleGenerator.of(model, this::clues).withDifficulty(wanted).generate(5);
      assertThat(
              puzzle.path().steps().stream()
                  .map(it -> it.technique().difficulty())
                  .max(Comparator.naturalOrder()))
          .contains(wanted);
    }
  }

  @Test
  void whatCannotBeDoneIsRefusedWithItsCause() {
    IntVar first = order.get(0);
    assertThatThrownBy(
            () -> PuzzleGenerator.of(model, it -> List.of(first.ne(it.value(first)))).generate(1))
        .hasMessageContaining("is false of the solution");
    assertThatThrownBy(() -> PuzzleGenerator.of(model, it -> List.of()).generate(1))
        .hasMessageContaining("leave several solutions");
    Solver hurried = Solver.builder().timeLimit(Duration.ZERO).build();
    assertThatThrownBy(() -> PuzzleGenerator.of(model, this::clues).withSolver(hurried).generate(1))
        .isInstanceOf(LimitReachedException.class);
    model.add(first.gt(5));
    assertThatThrownBy(() -> PuzzleGenerator.of(model, this::clues).generate(1))
        .hasMessageContaining("The rules have no solution");
  }
}
