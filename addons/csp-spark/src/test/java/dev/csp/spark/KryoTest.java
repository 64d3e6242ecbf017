package dev.csp.spark;

import static dev.csp.spark.user.Puzzles.derangements;
import static dev.csp.spark.user.Puzzles.golomb;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.problems.queens.Queens;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

class KryoTest {
  @Test
  void noClassNeedsRegistering() {
    SparkConf conf =
        new SparkConf()
            .set("spark.ui.enabled", "false")
            .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .set("spark.kryo.registrationRequired", "true");
    try (JavaSparkContext spark = new JavaSparkContext("local[2]", "test", conf)) {
      SparkSolver solver = SparkSolver.on(spark).withParts(4);
      assertThat(solver.prepare(() -> Queens.of(8)).count()).hasToString("92 solutions");
      assertThat(solver.prepare(() -> derangements(6)).count()).hasToString("265 solutions");
      assertThat(solver.prepare(() -> golomb(6)).solve().objective()).hasValue(17);
    }
  }
}
