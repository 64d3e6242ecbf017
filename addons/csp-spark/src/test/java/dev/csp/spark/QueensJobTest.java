package dev.csp.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.problems.queens.Queens;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueensJobTest {
  @Test
  void localModeNeedsNoSetUp() {
    try (JavaSparkContext spark = SparkSolver.newContext("test")) {
      assertThat(spark.isLocal()).isTrue();
      assertThat(SparkSolver.on(spark).prepare(() -> Queens.of(8)).count().value()).isEqualTo(92);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0|1 to 5000 rows",
        "28 --count|is 27, not 28",
        "8 --block 9,1|off the board",
        "8 --block a1|as in 3,5",
        "8 --parts 0|at least 1"
      })
  void badArgumentsGetOneError(String arguments, String message) {
    StringWriter errors = new StringWriter();
    assertThat(QueensJob.command().setErr(new PrintWriter(errors)).execute(arguments.split(" ")))
        .isEqualTo(2);
    assertThat(errors.toString()).contains(message).hasLineCount(1);
  }
}
