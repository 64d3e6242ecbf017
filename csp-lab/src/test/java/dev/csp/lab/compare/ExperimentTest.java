package dev.csp.lab.compare;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.lab.compare.SampleExperiments.SEARCH;
import static dev.csp.lab.compare.SampleExperiments.counting;
import static dev.csp.lab.compare.SampleExperiments.heaviest;
import static dev.csp.lab.compare.SampleExperiments.ordered;
import static dev.csp.lab.compare.SampleExperiments.quick;
import static dev.csp.lab.compare.SampleExperiments.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.csp.lab.compare.run.TimedRun;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.search.Branching;
import dev.csp.search.Cancellation;
import dev.csp.search.Checkpoint;
import dev.csp.search.Propagation;
import dev.csp.search.VariableOrder;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import dev.csp.solver.VariableOrders;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
  /** Notes {@code name} each time that a search starts. */
  private static Solver noting(String name, Consumer<String> starts) {
    return ordered(
        VariableOrder.perSearch(
            name,
            state -> {
              starts.accept(name);
              return VariableOrders.input().forSearch(state);
            }));
  }

  @Test
  void aPluginHasItsRowWhateverTheContextClassLoader() {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      assertThat(quick().instance("queens", counting(5)).build().run().rows())
          .extracting(Standing::name)
          .contains("bitmask-queens");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  @Test
  void theLineUpSaysWhoAnswered() {
    Standings standings = quick().instance("queens", counting(6)).build().run();
    assertThat(standings.rows())
        .extracting(row -> row.name() + ": " + row.solvers())
        .containsExactlyInAnyOrder(
            "backtracking + input: [search]",
            "forward-checking + input: [search]",
            "forward-checking + most-constrained: [search]",
            "full + most-constrained: [search]",
            "full + dom-wdeg: [search]",
            "learning: [search]",
            "default: [search]",
            "bitmask-queens: [bitmask-queens]");
    assertThat(standings.isComplete()).isTrue();
    assertThat(standings.disagreements()).isEmpty();
    assertThat(row(standings, "default").code()).contains(".noPlugins()", ".withDefaults(");
  }

  @Test
  void aPluginThatDeclinesHasNoRow() {
    Solver base = Solver.builder().nodeLimit(1000).build();
    assertThat(quick().instance("queens", counting(5)).lineUp(base).build().run().rows())
        .hasSize(7)
        .allMatch(row -> row.solvers().equals(List.of("search")));
  }

  @Test
  void aPluginThatSometimesAnswersSaysSo() {
    Standings standings =
        quick().instance("queens", counting(5)).instance("digits", heaviest(3)).build().run();
    assertThat(row(standings, "bitmask-queens").solvers())
        .containsExactly("bitmask-queens", "search");
    assertThat(standings.toString()).contains("Answered by", "bitmask-queens, search");
  }

  @Test
  void countsAreThoseOfTheTextbooks() {
    Solver textbook =
        Solver.builder()
            .propagation(Propagation.BACKTRACKING)
            .variableOrder(VariableOrders.input())
            .branching(Branching.EACH_VALUE)
            .build();
    Standings standings =
        quick()
            .seeds(1, 2)
            .instance("a", counting(8))
            .instance("b", counting(4))
            .strategy("textbook", textbook)
            .build()
            .run();
    assertThat(standings.rows().get(0).statistics().decisions()).isEqualTo(15_720 + 60);
  }

  @Test
  void aTextbookSearchStartsWithTheCluesInPlace() {
    Model model = new Model();
    IntVar free = model.intVar("free", 1, 3);
    IntVar clue = model.intVar("clue", 1, 3);
    model.add(allDifferent(free, clue, model.intVar("fixed", 2, 2)));
    model.add("a clue", clue.eq(1));
    model.add(free.ne(2));
    Solver textbook =
        Solver.builder()
            .propagation(Propagation.BACKTRACKING)
            .variableOrder(VariableOrders.input())
            .branching(Branching.EACH_VALUE)
            .build();
    Standings standings =
        quick().instance("clues", model).strategy("textbook", textbook).build().run();
    assertThat(standings.rows().get(0).statistics().decisions()).isEqualTo(3);

    model.add(clue.eq(3));
    assertThat(quick().instance("clashing clues", model).build().run().json().lines())
        .allMatch(line -> line.contains("unsatisfiable"));
  }

  @Test
  void runsAreInterleavedAndShuffled() {
    List<String> starts = new ArrayList<>();
    Experiment.Builder experiment =
        quick().instance("queens", counting(4)).seeds(1, 2, 3).repeats(4);
    List.of("a", "b", "c").forEach(name -> experiment.strategy(name, noting(name, starts::add)));
    experiment.build().run();
    List<List<String>> rounds = Lists.partition(starts, 3);
    assertThat(rounds)
        .hasSize(12)
        .allSatisfy(round -> assertThat(round).containsExactlyInAnyOrder("a", "b", "c"));
    assertThat(rounds.stream().map(round -> round.get(0))).contains("a", "b", "c");
  }

  @Test
  void aWarmUpRunsButIsNotMeasured() {
    List<String> starts = new ArrayList<>();
    Standings standings =
        quick()
            .warmUp(Duration.ofMillis(100))
            .instance("queens", counting(4))
            .strategy("a", noting("a", starts::add))
            .build()
            .run();
    assertThat(starts.size()).isGreaterThan(1);
    assertThat(standings.csv()).hasLineCount(2);
  }

  @Test
  void eachSeedReachesTheSolver() {
    Solver random = ordered(VariableOrders.random());
    Problem problem = counting(7);
    Standings standings =
        quick().seeds(5, 6).instance("queens", problem).strategy("random", random).build().run();
    assertThat(standings.results.rows().get(0).totals().log().runs().map(TimedRun::decisions))
        .doesNotHaveDuplicates()
        .containsExactlyElementsOf(
            Stream.of(5, 6)
                .map(
                    seed ->
                        random.toBuilder()
                            .seed(seed)
                            .build()
                            .count(problem.model())
                            .statistics()
                            .decisions())
                .toList());
  }

  @Test
  void aStoppedRunIsNotRepeatedAndAgreesWithAFinishedOne() {
    Standings standings =
        quick()
            .repeats(3)
            .instance("queens", counting(7))
            .strategy("cut short", SEARCH.toBuilder().nodeLimit(100).build())
            .strategy("whole", SEARCH)
            .build()
            .run();
    assertThat(standings.rows()).extracting(Standing::name).containsExactly("whole", "cut short");
    assertThat(standings.csv()).hasLineCount(1 + 3 + 1);
    assertThat(standings.disagreements()).isEmpty();
    assertThat(standings.toString()).contains("40 solutions", "at least");
  }

  @Test
  void theTimeLimitHolds() {
    Standings standings =
        quick()
            .timeLimit(Duration.ofMillis(20))
            .instance("queens", counting(20))
            .strategy("a", SEARCH)
            .build()
            .run();
    assertThat(standings.rows().get(0).score()).isEqualTo(Duration.ofMillis(40));
    assertThat(standings.json()).contains("\"stoppedBy\":\"time\"");
  }

  @Test
  void anUnsoundLevelIsReportedLoudly() {
    Propagation unsound = node -> node.propagate() && node.min(node.variables().get(0)) < 4;
    Standings standings =
        quick()
            .instance("board", counting(8))
            .strategy("sound", SEARCH)
            .strategy("unsound", Solver.builder().propagation(unsound).build())
            .build()
            .run();
    assertThat(standings.disagreements())
        .containsExactly("On board: \"92 solutions\" from sound; \"46 solutions\" from unsound.");
    assertThat(standings.winners()).isEmpty();
    assertThat(standings.toString()).contains("DISAGREEMENT").doesNotContain("Solver");
    assertThat(standings.html()).contains("Disagreement!");
    assertThat(standings.json()).contains("\"disagreements\"");
  }

  @Test
  void aMethodHasItsOwnRowAndIsCheckedToo() {
    Problem problem = counting(6);
    ProblemInstance instance =
        ProblemInstance.of("queens", () -> problem)
            .withMethod(
                "mine",
                "mine();",
                solver -> solver.count(problem.model()),
                count -> Optional.of(BigInteger.valueOf(count.value() + 1)));
    Standings standings = quick().instance(instance).strategy("a", SEARCH).build().run();
    assertThat(row(standings, "mine").solvers()).containsExactly("mine");
    assertThat(row(standings, "mine").code()).isEqualTo("mine();");
    assertThat(standings.disagreements())
        .singleElement()
        .asString()
        .contains("\"5 solutions\" from mine");
  }

  @Test
  void aHeuristicThatThrowsSpoilsOnlyItsOwnRow() {
    AtomicInteger starts = new AtomicInteger();
    Solver overflows =
        noting(
            "late",
            name -> {
              if (starts.incrementAndGet() == 2) {
                throw new StackOverflowError("deep");
              }
            });
    Solver lost = ordered((VariableOrder) state -> state.unassigned().get(99));
    Standings standings =
        quick()
            .repeats(2)
            .sizes("queens", 5, 6, SampleExperiments::counting)
            .strategy("late", overflows)
            .strategy("lost", lost)
            .strategy("sound", SEARCH)
            .build()
            .run();
    assertThat(standings.rows())
        .extracting(Standing::toString)
        .containsExactly("1. sound", "late", "lost");
    assertThat(starts).hasValue(2);
    assertThat(standings.isComplete()).isTrue();
    assertThat(row(standings, "lost").thrown()).containsInstanceOf(IndexOutOfBoundsException.class);
    assertThat(List.of(standings.toString(), standings.html(), standings.json()))
        .allMatch(
            report -> report.contains("threw java.lang.StackOverflowError: deep on queens 6"));
    assertThat(standings.csv()).contains("StackOverflowError: deep");
  }

  @Test
  void cancellingAtAnyPointKeepsWhatHadEndedAndRanksOnCommonGround() {
    for (int ended = 0; ended < 6; ended++) {
      Cancellation stop = new Cancellation();
      AtomicInteger left = new AtomicInteger(ended);
      Consumer<String> countdown =
          name -> {
            if (left.getAndDecrement() == 0) {
              stop.cancel();
            }
          };
      Standings standings =
          quick()
              .cancellation(stop)
              .sizes("queens", 4, 6, SampleExperiments::counting)
              .strategy("a", noting("a", countdown))
              .strategy("b", noting("b", countdown))
              .build()
              .run();
      assertThat(standings.csv()).hasLineCount(1 + ended);
      assertThat(standings.results.ranked()).hasSize(Math.min(2, ended));
      assertThat(standings.results.instances()).hasSize(ended == 1 ? 1 : ended / 2);
      assertThat(standings.isComplete()).isFalse();
      assertThat(List.of(standings.toString(), standings.html()))
          .allMatch(report -> report.contains("Interrupted"));
      assertThat(standings.json()).hasLineCount(2);
    }
  }

  @Test
  void anOptimiserLeavesItsImprovements() {
    Standings standings =
        quick()
            .instance("digits", heaviest(4))
            .strategy("a", ordered(ValueOrders.ascending()))
            .build()
            .run();
    TimedRun run = standings.results.rows().get(0).totals().instanceScores().get(0).median();
    assertThat(run.claim()).hasToString("optimum 30");
    assertThat(run.improvements())
        .extracting(TimedRun.Improvement::objective)
        .hasSizeGreaterThan(1)
        .isSorted()
        .endsWith(30L);
    assertThat(run.improvements())
        .extracting(TimedRun.Improvement::seconds)
        .isSorted()
        .allMatch(at -> at <= run.seconds());
  }

  @Test
  void noRunResumesFromACheckpoint(@TempDir Path folder) {
    Solver saving = SEARCH.toBuilder().checkpoint(Checkpoint.in(folder.resolve("count"))).build();
    Standings standings =
        quick().repeats(3).instance("queens", counting(5)).strategy("a", saving).build().run();
    assertThat(standings.rows().get(0).statistics().decisions()).isPositive();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void progressRisesToOne() {
    List<Double> shares = new ArrayList<>();
    quick()
        .repeats(2)
        .sizes("queens", 4, 5, SampleExperiments::counting)
        .onProgress(shares::add)
        .build()
        .run();
    assertThat(shares).isSorted().endsWith(1.0);
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> quick().build()).hasMessageContaining("instance()");
    assertThatThrownBy(
            () -> quick().instance("a", counting(4)).strategy("default", SEARCH).lineUp().build())
        .hasMessageContaining("Two strategies are called \"default\"");
  }
}
