package dev.csp.cli;

import static dev.csp.cli.CommandResult.csp;
import static dev.csp.cli.CommandResult.piping;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SudokuCommandTest {
  private static final String UNIQUE = ".2343.1221.3432.";
  private static final String CLASHING = "............3..3";
  private static final String OPEN = ".".repeat(81);

  @TempDir private Path folder;

  @Test
  void solvesAPuzzleGivenInPlaceOfAFile() {
    csp("sudoku --json", UNIQUE)
        .exiting(0)
        .has("{'status':'solved','unique':true,'line':1,'solver':'search'}")
        .has("{'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}");
    assertThat(csp("sudoku", UNIQUE).out())
        .isEqualTo(
            """
            Puzzle on line 1
            1 2 | 3 4
            3 4 | 1 2
            ----+----
            2 1 | 4 3
            4 3 | 2 1
            The solution is unique.
            """);
  }

  @Test
  void aPuzzleThatStartsWithADashIsNoOption() {
    csp("sudoku --seed -1234567890123456", UNIQUE.replace('.', '-'), "--json")
        .has("{'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}");
  }

  @Test
  void saysWhenThereAreOtherSolutions() {
    piping(OPEN, "sudoku - --json").exiting(0).has("{'status':'solved','unique':false}");
  }

  @Test
  void counts() {
    csp("sudoku --count --json", ".".repeat(16)).exiting(0).has("{'count':288,'complete':true}");
    csp("sudoku --count --json --time-limit 50ms", OPEN)
        .exiting(3)
        .has("{'status':'unknown','complete':false}");
  }

  @Test
  void leavesUniqueOutWhenALimitHidesIt() {
    String twoSolutions = ".2.4.4.221434321";
    csp("sudoku --json --node-limit 1", twoSolutions)
        .exiting(3)
        .has("{'status':'solved'}")
        .lacks("unique");
  }

  @Test
  void namesClashingClues() {
    CommandResult outcome =
        csp("sudoku --json", CLASHING).exiting(0).has("{'status':'unsatisfiable'}").lacks("unique");
    assertThat(outcome.object().at("/conflict/0").asText()).contains("r4c1", "r4c4");
    assertThat(csp("sudoku --count", CLASHING).out()).contains("0 solutions", "r4c1", "r4c4");
  }

  @Test
  void oneBadPuzzleDoesNotStopTheRest() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("three.txt"), String.join("\n", OPEN, OPEN.substring(1), OPEN));
    CommandResult outcome = csp("sudoku --json", file).exiting(2);
    assertThat(outcome.statuses()).containsExactly("solved", "invalid", "solved");
    String error = outcome.objects().get(1).get("error").asText();
    assertThat(error).contains("three.txt, line 2");
    assertThat(outcome.err()).hasLineCount(1).contains(error);
    assertThat(csp("sudoku --json --node-limit 0", file).exiting(2).statuses())
        .containsExactly("unknown", "invalid", "unknown");
  }

  @Test
  void takesTallBoxes() {
    String sameTallBox = "1....." + "......" + ".1...." + ".".repeat(18);
    csp("sudoku --json", sameTallBox).has("{'status':'solved'}");
    csp("sudoku --json --box 3x2", sameTallBox).has("{'status':'unsatisfiable'}");
    csp("sudoku --box wide", OPEN).isRefused("2x3");
    csp("sudoku --box 40x40", OPEN).isRefused("40");
  }

  @Test
  void everyCommandTakesTheOptionsThatSettleAReading() {
    String either = "1" + ".".repeat(15) + "\n" + (".".repeat(16) + "\n").repeat(15);
    piping(either, "sudoku -").isRefused("--format lines or --format grid");
    assertThat(piping(either, "sudoku - --json --format LINES").exiting(0).objects()).hasSize(16);
    assertThat(piping(either, "explain sudoku - --json --format lines").objects()).hasSize(16);
    piping(either, "example sudoku - --format lines").isRefused("takes one puzzle");
    csp("sudoku --format csv", UNIQUE).isRefused("lines, grid, json");

    String fromZero = ".1232.0110.2321.";
    csp("sudoku", fromZero).isRefused("--symbols from-zero");
    csp("sudoku --json --symbols from-zero", fromZero)
        .has("{'solution':[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}");
  }

  @Test
  void refusesWhatIsNoPuzzle() {
    csp("sudoku puzzles-that-are-not-here.txt").isRefused("no such file");
    csp("sudoku", folder).isRefused(folder.toString());
    csp("sudoku", OPEN.substring(1)).isRefused("80");
    piping("", "sudoku -").isRefused("standard input");
  }
}
