package dev.csp.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.benchmarks.workload.ChocoQueens;
import dev.csp.benchmarks.workload.ChocoSudokus;
import dev.csp.benchmarks.workload.PairwiseQueens;
import dev.csp.benchmarks.workload.PluginQueens;
import dev.csp.benchmarks.workload.Sudokus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceTest {
  @Test
  void aDisagreementLosesTheRace() throws IOException, InterruptedException {
    ByteArrayOutputStream table = new ByteArrayOutputStream();
    Race race =
        new Race(
            "name",
            "Title",
            new RaceEntry("slow", () -> new Timing(92, 3, 0)),
            new RaceEntry("wrong", () -> new Timing(91, 1.5, 7)));

    assertThat(race.run(new PrintStream(table, true, UTF_8))).isFalse();
    assertThat(table.toString(UTF_8)).contains("| wrong | 1.500 | 2.0x | 7 MB | 91 DISAGREES |");
  }

  @Test
  void everyQueensSideCountsTheSameBoards() {
    assertThat(new ChocoQueens(List.of("8")).run()).isEqualTo(92);
    assertThat(new PairwiseQueens(List.of("8")).run()).isEqualTo(92);
    assertThat(new PluginQueens(List.of("8", "1")).run()).isEqualTo(92);
  }

  @Test
  void everySudokuSideTellsUniqueFromAmbiguous(@TempDir Path folder) throws IOException {
    int[] full = IntStream.range(0, 81).map(i -> (i / 9 * 3 + i / 27 + i) % 9 + 1).toArray();
    String solved = IntStream.of(full).mapToObj(String::valueOf).collect(Collectors.joining());
    String unique = ".".repeat(9) + solved.substring(9);
    String file =
        Files.write(folder.resolve("puzzles.txt"), List.of(unique, ".".repeat(81), unique))
            .toString();
    long expected = 2L * Arrays.hashCode(full) + Arrays.hashCode(new int[0]);

    for (String mode : List.of("reuse", "rebuild")) {
      assertThat(new Sudokus(List.of(file, "3", mode)).run()).isEqualTo(expected);
      assertThat(new ChocoSudokus(List.of(file, "3", "AC", "min-dom", mode)).run())
          .isEqualTo(expected);
    }
  }
}
