package dev.csp.solver;

import static dev.csp.model.Expressions.max;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Count;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The default's workers, between them, settle what each alone would not. */
class PortfolioTest {
  /** Stands in for a time limit: walking down one value at a time would need a billion. */
  private static final Solver BRIEF = Solver.builder().nodeLimit(100_000).build();

  @Test
  void aWideObjectiveIsNotWalkedDown() {
    Model model = new Model();
    IntVar a = model.intVar("a", 0, 1_000_000_000);
    IntVar b = model.intVar("b", 0, 1_000_000_000);
    model.add(a.plus(b).eq(1_000_000_000));
    for (int threads = 1; threads <= 2; threads++) {
      Solver solver = threads == 1 ? BRIEF : Solver.builder().threads(threads).build();
      Result result = solver.minimize(model, max(a, b));
      assertThat(result.isOptimal()).isTrue();
      assertThat(result.objective()).hasValue(500_000_000);
    }
    Result beyondAnInt = BRIEF.minimize(model, max(a, b).times(1000).plus(a));
    assertThat(beyondAnInt.isOptimal()).isTrue();
    assertThat(beyondAnInt.objective()).hasValue(500_500_000_000L);
    // A limit on this cost narrows neither variable, so each value would be refuted in turn.
    Result even = BRIEF.minimize(model, a.minus(b).abs());
    assertThat(even.isOptimal()).isTrue();
    assertThat(even.objective()).hasValue(0);
  }

  @Test
  void probesLoseNoOptimum() {
    Random random = new Random(1);
    for (int i = 0; i < 25; i++) {
      Model model = new Model();
      int total = 3000 + random.nextInt(3000);
      IntVar a = model.intVar("a", 0, total);
      IntVar b = model.intVar("b", 0, total);
      int modulus = 2 + random.nextInt(3);
      int offset = random.nextInt(total);
      model.add(a.plus(b).eq(total));
      model.add(a.mod(modulus).ne(0));
      List<Long> heard = new ArrayList<>();
      IntExpr cost = max(a.minus(offset), b);
      Solver solver =
          Solver.builder()
              .sliceWork(1 + random.nextInt(64))
              .onSolution(found -> heard.add(cost.evaluate(found)))
              .build();
      int best =
          IntStream.rangeClosed(0, total)
              .filter(v -> v % modulus != 0)
              .map(v -> Math.max(v - offset, total - v))
              .min()
              .orElseThrow();
      assertThat(solver.minimize(model, cost).objective()).hasValue(best);
      assertThat(heard)
          .doesNotHaveDuplicates()
          .isSortedAccordingTo(Comparator.reverseOrder())
          .hasSizeLessThan(1000);
    }
  }

  @Test
  void workersThatListByTurnsGiveEachSolutionOnce() {
    // There are more of these than the board remembers, so one worker ends the list alone.
    Model model = Models.queens(7);
    model.intVars("free", 7, 0, 1);
    for (int threads = 1; threads <= 2; threads++) {
      Set<Solution> found = new HashSet<>();
      Count count =
          Solver.builder()
              .sliceWork(4)
              .threads(threads)
              .build()
              .enumerate(model, it -> found.add(it.solutionOrThrow()));
      assertThat(found).hasSize(40 << 7);
      assertThat(count.value()).isEqualTo(40 << 7);
      assertThat(threads > 1 || count.statistics().nogoods() > 0).isTrue();
    }
  }
}
