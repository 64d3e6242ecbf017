package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import dev.csp.search.Checkpoint;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColouringCheckpointTest {
  /** A cycle of n vertices has 2^n + 2 colourings with three colours if n is even, else 2^n - 2. */
  private static final BigInteger COLOURINGS = BigInteger.valueOf(1026L * 2046 * 4098);

  @TempDir private Path folder;

  private static Colouring<Integer> threeCycles() {
    MutableGraph<Integer> graph = GraphBuilder.undirected().build();
    for (int length = 10; length <= 12; length++) {
      for (int i = 0; i < length; i++) {
        graph.putEdge(100 * length + i, 100 * length + (i + 1) % length);
      }
    }
    return Colouring.of(graph);
  }

  @Test
  void aFinishedCountIsNotMadeAgain() {
    Solver solver = Solver.builder().checkpoint(Checkpoint.in(folder.resolve("file"))).build();
    assertThat(threeCycles().count(3, solver).statistics().decisions()).isPositive();
    ColouringCount again = threeCycles().count(3, solver);
    assertThat(again.value()).isEqualTo(COLOURINGS);
    assertThat(again.statistics().decisions()).isZero();
  }

  @Test
  void aFailureToWriteBetweenComponentsIsReportedAndTheCountGoesOn() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    List<Exception> failures = new ArrayList<>();
    Solver solver =
        Solver.builder()
            .checkpoint(Checkpoint.in(inner.resolve("file")).onWriteFailure(failures::add))
            .onProgress(share -> inner.toFile().renameTo(folder.resolve("moved").toFile()))
            .build();
    assertThat(threeCycles().count(3, solver).value()).isEqualTo(COLOURINGS);
    assertThat(failures).hasSize(1);
  }
}
