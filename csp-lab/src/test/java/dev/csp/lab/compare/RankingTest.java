package dev.csp.lab.compare;

import static dev.csp.lab.compare.SampleExperiments.finished;
import static dev.csp.lab.compare.SampleExperiments.ranking;
import static dev.csp.lab.compare.SampleExperiments.stopped;
import static dev.csp.lab.compare.SampleExperiments.stoppedAt;
import static dev.csp.lab.compare.SampleExperiments.taking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.lab.compare.rank.TotalScore;
import dev.csp.lab.compare.run.TimedRun;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RankingTest {
  private static List<String> places(Standings standings) {
    return standings.rows().stream().map(Standing::toString).toList();
  }

  @Test
  void theMedianDecidesAndAnOutlierDoesNot() {
    Standings standings = ranking(List.of(taking(3, 3, 3, 3, 3), taking(1, 9, 1.1, 0.9, 1)));
    assertThat(places(standings)).containsExactly("1. b", "2. a");
    assertThat(standings.winners().get(0).score()).isEqualTo(Duration.ofSeconds(1));
    assertThat(standings.summary()).isEqualTo("\"b\" wins, 3.0 times as fast as \"a\".");
    assertThat(standings.toString()).containsPattern("1 +b .* 1.00 s +5% ");
  }

  @Test
  void differencesInsideTheNoiseAreTies() {
    Standings overlapping = ranking(List.of(taking(1, 2, 3), taking(2.9, 4, 5), taking(7, 8, 9)));
    assertThat(places(overlapping)).containsExactly("1. a", "1. b", "3. c");
    assertThat(overlapping.summary())
        .isEqualTo("\"a\" and \"b\" tie for first place, within the noise.");
    assertThat(places(ranking(List.of(taking(1), taking(1.09), taking(1.11)))))
        .containsExactly("1. a", "1. b", "3. c");
    assertThat(ranking(List.of(taking(1e-5), taking(5e-5))).winners()).hasSize(2);
  }

  @Test
  void loneRunsComeWithAWarning() {
    assertThat(ranking(List.of(taking(1), taking(2))).toString()).contains("noise is unknown");
    assertThat(ranking(List.of(taking(1, 1), taking(2))).toString()).doesNotContain("is unknown");
  }

  @Test
  void anErraticLeaderDoesNotTieRowsThatPlainlyDiffer() {
    Standings standings = ranking(List.of(taking(1, 1, 9), taking(2, 2, 2), taking(8, 8, 8)));
    assertThat(places(standings)).containsExactly("1. a", "1. b", "3. c");
  }

  @Test
  void theVerdictOwnsUpToASeedThatWasStopped() {
    List<TimedRun> once = List.of(finished(0, 1), finished(1, 1), stopped(2, 0.5));
    assertThat(ranking(List.of(once, taking(2))).summary())
        .isEqualTo("\"a\" wins, 2.0 times as fast as \"b\", though it finished only 2 of 3.");
  }

  @Test
  void speedOnAnEasyInstanceDoesNotOutweighTheObjectiveOnAHardOne() {
    List<List<TimedRun>> runs =
        List.of(
            List.of(finished(0, 0.001), stoppedAt(0, 999)),
            List.of(finished(0, 0.005), stoppedAt(0, 930)),
            List.of(finished(0, 0.009), stoppedAt(0, 930)),
            List.of(stopped(0, 10), stoppedAt(0, 900)));
    assertThat(places(SampleExperiments.ranking(2, runs)))
        .containsExactly("1. b", "2. c", "3. a", "4. d");
    assertThat(SampleExperiments.ranking(2, runs.subList(0, 2)).summary())
        .isEqualTo("\"b\" wins, reaching better objectives than \"a\" within the limit.");
  }

  @Test
  void theErrorsOfManyInstancesPartlyCancel() {
    TotalScore one = ranking(List.of(taking(1, 2, 4))).results.rows().get(0).totals();
    TotalScore nine =
        new TotalScore(one.log(), Collections.nCopies(9, one.instanceScores().get(0)));
    assertThat(List.of(nine.lowerQuartile(), nine.score(), nine.upperQuartile()))
        .containsExactly(15.0, 18.0, 24.0);
  }

  @Test
  void aQuickStopRanksBelowASlowFinish() {
    Standings standings = ranking(List.of(List.of(stopped(0, 0.001)), taking(9)));
    assertThat(places(standings)).containsExactly("1. b", "2. a");
    assertThat(standings.rows().get(1).score()).isEqualTo(Duration.ofSeconds(20));
    assertThat(standings.summary())
        .isEqualTo("\"b\" wins, finishing 1 of 1 where \"a\" finished 0.");
    assertThat(standings.toString()).contains("limit*", "10+", "ranked as 20 s");
  }

  @Test
  void aStoppedSeedWeighsAsMuchAsOneThatWasRepeated() {
    List<TimedRun> mostlyStopped =
        List.of(finished(0, 1), finished(0, 1), finished(0, 1), stopped(1, 10), stopped(2, 10));
    List<TimedRun> mostlyFinished = List.of(finished(0, 1), finished(1, 2), stopped(2, 10));
    Standings standings = ranking(List.of(mostlyStopped, mostlyFinished));
    assertThat(standings.rows())
        .extracting(Standing::score)
        .containsExactly(Duration.ofSeconds(2), Duration.ofSeconds(20));
    assertThat(standings.rows()).noneMatch(Standing::isComplete);
    assertThat(standings.toString()).contains("2/3", "1/3");
  }

  @Test
  void stoppedOptimisersRankByTheirObjective() {
    Standings standings =
        ranking(
            List.of(
                List.of(stoppedAt(0, 935)),
                List.of(stoppedAt(0, 999), stoppedAt(1, 930), stoppedAt(2, 931)),
                List.of(stoppedAt(0, 935))));
    assertThat(places(standings)).containsExactly("1. b", "2. a", "2. c");
    assertThat(standings.summary())
        .isEqualTo("No strategy finished, and \"b\" reached the best objective.");
    assertThat(standings.toString()).contains("best 931");
    assertThat(standings.isComplete()).isFalse();
  }

  @Test
  void nobodyWinsIfNobodyFinishes() {
    Standings standings = ranking(List.of(List.of(stopped(0, 1)), List.of(stopped(0, 2))));
    assertThat(standings.winners()).isEmpty();
    assertThat(standings.toString()).contains("No strategy finished").doesNotContain("Solver");
  }

  @Test
  void aStoppedSeedLosesATie() {
    List<TimedRun> lapsed = List.of(finished(0, 1), finished(1, 1), stopped(2, 10));
    List<TimedRun> steady = List.of(finished(0, 1.05), finished(1, 1.05), finished(2, 1.05));
    Standings standings = ranking(List.of(lapsed, steady));
    assertThat(places(standings)).containsExactly("1. b", "2. a");
    assertThat(standings.summary())
        .isEqualTo("\"b\" wins, finishing 3 of 3 where \"a\" finished 2.");
    assertThat(standings.toString()).contains("loses a tie");
  }
}
