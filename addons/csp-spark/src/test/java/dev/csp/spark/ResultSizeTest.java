package dev.csp.spark;

import static dev.csp.spark.user.Puzzles.derangements;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.search.Count;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;

class ResultSizeTest {
  @Test
  void theResultsOfAllThePartsMayPassTheDriversLimit() {
    SparkConf conf =
        new SparkConf().set("spark.ui.enabled", "false").set("spark.driver.maxResultSize", "40k");
    try (JavaSparkContext spark = new JavaSparkContext("local[2]", "test", conf)) {
      Count count = SparkSolver.on(spark).withParts(200).prepare(() -> derangements(7)).count();
      assertThat(count).hasToString("1854 solutions");
      assertThat(count.statistics().details())
          .containsEntry("tasks", 200L)
          .containsEntry("waves", 1L);
    }
  }
}
