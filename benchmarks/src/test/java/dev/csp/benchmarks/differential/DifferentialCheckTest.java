package dev.csp.benchmarks.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.benchmarks.differential.DifferentialCheck.Verdict;
import dev.csp.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DifferentialCheckTest {
  private static Optional<Findings> honest(RandomModel random) {
    return OurFindings.of(random, Solver.standard());
  }

  private static Optional<Findings> blind(RandomModel random) {
    return Optional.of(
        new Findings(List.of(), 0, Optional.empty(), Optional.empty(), OptionalLong.empty(), 0));
  }

  private static RandomModel withSeveralSolutions() {
    return LongStream.iterate(1, seed -> seed + 1)
        .mapToObj(RandomModel::of)
        .filter(it -> honest(it).orElseThrow().count() > 1)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void smallModelsAgreeWithChoco() {
    for (long seed = 1; seed < 2 * RandomModel.LARGE_EVERY; seed++) {
      if (seed % RandomModel.LARGE_EVERY != 0) {
        DifferentialCheck trial = DifferentialCheck.of(seed);
        assertThat(trial.verdict()).as("seed %s: %s", seed, trial).isEqualTo(Verdict.AGREED);
      }
    }
  }

  @Test
  void theSideThatMissesSolutionsIsBlamed() {
    RandomModel solvable = withSeveralSolutions();

    assertThat(
            new DifferentialCheck(
                    solvable,
                    DifferentialCheckTest::blind,
                    Map.of("ours", DifferentialCheckTest::honest))
                .verdict())
        .isEqualTo(Verdict.CHOCO_WRONG);
    DifferentialCheck trial =
        new DifferentialCheck(
            solvable, DifferentialCheckTest::honest, Map.of("blind", DifferentialCheckTest::blind));
    assertThat(trial.verdict()).isEqualTo(Verdict.OURS_WRONG);
    assertThat(trial.shrunk().toString()).startsWith("blind: 0 listed");
  }

  @Test
  void aSideThatListsASolutionTwiceIsBlamed() {
    RandomModel solvable = withSeveralSolutions();
    Findings right = honest(solvable).orElseThrow();
    List<List<Integer>> repeated = new ArrayList<>(right.solutions());
    repeated.set(0, repeated.get(1));
    Findings wrong =
        new Findings(repeated, right.count(), right.first(), right.best(), right.optimum(), 0);

    assertThat(
            new DifferentialCheck(
                    solvable,
                    DifferentialCheckTest::honest,
                    Map.of("ours", it -> Optional.of(wrong)))
                .verdict())
        .isEqualTo(Verdict.OURS_WRONG);
  }
}
