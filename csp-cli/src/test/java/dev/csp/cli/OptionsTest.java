package dev.csp.cli;

import static dev.csp.cli.CommandResult.csp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.cli.option.TimeConverter;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  @ParameterizedTest
  @CsvSource({
    "--variable-order, input most-constrained most-constrained-degree degree dom-wdeg RANDOM",
    "--value-order, ascending descending Middle least-constraining random",
    "--propagation, backtracking forward-checking full",
    "--branching, binary each-value split"
  })
  void everyChoiceAsksForTheSharedSearch(String option, String names) {
    for (String name : names.split(" ", -1)) {
      csp("queens 6 --count --json", option, name).has("{'count':4,'solver':'search'}");
    }
  }

  @Test
  void theSeedDecidesARandomSearch() {
    assertThat(randomBoard(1)).isEqualTo(randomBoard(1));
    assertThat(IntStream.range(0, 5).mapToObj(OptionsTest::randomBoard).distinct())
        .hasSizeGreaterThan(1);
  }

  private static String randomBoard(int seed) {
    return csp("queens 12 --value-order random --seed", seed).out();
  }

  @ParameterizedTest
  @CsvSource({"50ms, 50", "1.5, 1500", "10S, 10000", "2m, 120000", ".5h, 1800000", "0, 0"})
  void readsTimes(String text, long millis) {
    assertThat(new TimeConverter().convert(text)).isEqualTo(Duration.ofMillis(millis));
  }

  @Test
  void aLimitIsNamed() {
    assertThat(csp("queens 30 --node-limit 2").exiting(3).out())
        .isEqualTo("No solution yet.\nStopped by the node limit.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                               | queens, sudoku, colour, example
          kings 8                          | no command 'kings'
          --bogus                          | --bogus
          queens 8 --bogus                 | --bogus
          queens 8 9                       | csp queens --help
          queens 8 --variable-order best   | input, most-constrained,
          queens 8 --value-order best      | ascending, descending,
          queens 8 --propagation ac3       | backtracking, forward-checking, full
          queens 8 --branching wide        | binary, each-value, split
          queens 8 --learning --no-learning | only one
          queens 8 --learning --propagation backtracking | needs --propagation full
          queens 8 --threads 0             | at least 1
          queens 8 --node-limit -1         | negative
          queens 8 --time-limit -1         | not a time
          queens 8 --time-limit 3days      | not a time
          queens 8 --seed                  | --seed
          """)
  void refusesBadUsage(String command, String message) {
    csp(command).isRefused(message);
  }

  @Test
  void describesItself() {
    assertThat(csp("--help").exiting(0).out())
        .contains("queens", "sudoku", "colour, color", "example");
    assertThat(csp("--version").exiting(0).out()).startsWith("csp ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"queens", "sudoku", "colour", "color", "example"})
  void eachCommandHasHelp(String command) {
    assertThat(csp(command, "--help").exiting(0).out())
        .contains("Usage: csp ", "--count", "--time-limit", "dom-wdeg");
  }
}
