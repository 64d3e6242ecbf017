package dev.csp.solver;

import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Stopwatch;
import dev.csp.model.Model;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountSeriesTest {
  private static final Solver IDLE = Solver.builder().nodeLimit(0).build();

  @TempDir private Path folder;

  private Checkpoint checkpoint() {
    return Checkpoint.in(folder.resolve("series")).withKey("boards");
  }

  private static long queens(int size, CountSeries series, Solver solver) {
    return series.count(solver.prepare(Models.queens(size))).value();
  }

  @Test
  void keepsFinishedAndUnfinishedCounts() {
    long part;
    try (CountSeries series = CountSeries.open(checkpoint())) {
      queens(6, series, Solver.standard());
      part = queens(9, series, Solver.builder().sliceWork(10).nodeLimit(500).build());
    }
    try (CountSeries series = CountSeries.open(checkpoint())) {
      assertThat(queens(6, series, IDLE)).isEqualTo(4);
      // The last few solutions before a limit may not have been banked.
      assertThat(queens(9, series, IDLE)).isBetween(part / 2, part).isBetween(1L, 351L);
      assertThat(queens(9, series, Solver.standard())).isEqualTo(352);
    }
  }

  private static Prepared multiplesOf(int divisor, Solver solver) {
    Model model = new Model();
    model.add(satisfying(model.intVar("x", 1, 12), x -> x % divisor == 0));
    return solver.prepare(model);
  }

  @Test
  void keysTellApartModelsThatDifferOnlyInTheirCode() {
    try (CountSeries series = CountSeries.open(checkpoint())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> series.count(multiplesOf(2, Solver.standard())))
          .withMessageContaining("count(model, key)");
      assertThat(series.count(multiplesOf(2, Solver.standard()), "twos").value()).isEqualTo(6);
      assertThat(series.count(multiplesOf(3, Solver.standard()), "threes").value()).isEqualTo(4);
    }
    try (CountSeries series = CountSeries.open(checkpoint())) {
      assertThat(series.count(multiplesOf(3, IDLE), "threes").value()).isEqualTo(4);
      assertThat(series.count(multiplesOf(2, IDLE), "twos").value()).isEqualTo(6);
      assertThat(series.count(Solver.standard().prepare(Models.queens(8)), "twos").value())
          .isEqualTo(92);
    }
  }

  @Test
  void writesOnceASecondHoweverManyCountsThereAre() throws IOException {
    Set<String> versions = new HashSet<>();
    Stopwatch watch = Stopwatch.createStarted();
    try (CountSeries series = CountSeries.open(checkpoint())) {
      for (int size = 1; size <= 60; size++) {
        Model model = new Model();
        model.intVar("x", 1, size);
        assertThat(series.count(Solver.standard().prepare(model)).value()).isEqualTo(size);
        versions.add(Files.readString(checkpoint().file()));
      }
    }
    assertThat(versions).hasSizeLessThanOrEqualTo(1 + (int) watch.elapsed().toSeconds());
  }

  @Test
  void aFailureToWriteBetweenCountsIsReportedOnceAndTheyGoOn() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    List<Exception> failures = new ArrayList<>();
    Checkpoint doomed =
        Checkpoint.in(inner.resolve("file")).withKey("boards").onWriteFailure(failures::add);
    try (CountSeries series = CountSeries.open(doomed)) {
      Files.move(inner, folder.resolve("moved"));
      assertThat(queens(6, series, Solver.standard())).isEqualTo(4);
      assertThat(queens(8, series, Solver.standard())).isEqualTo(92);
    }
    assertThat(failures).hasSize(1);
    assertThatThrownBy(() -> CountSeries.open(doomed)).hasMessageContaining("cannot write");
  }

  @Test
  void refusesMisuse() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CountSeries.open(Checkpoint.in(checkpoint().file())))
        .withMessageContaining("withKey");
    CountSeries closed = CountSeries.open(checkpoint());
    closed.close();
    assertThatIllegalStateException().isThrownBy(() -> queens(4, closed, IDLE));
    assertThatThrownBy(() -> CountSeries.open(checkpoint().withKey("others")))
        .isInstanceOf(CheckpointException.class)
        .hasMessageContaining("another problem");
  }
}
