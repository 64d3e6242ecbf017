package dev.csp.lab.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.Wording;
import dev.csp.problems.queens.Queens;
import dev.csp.search.Branching;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.Propagation;
import dev.csp.search.Restarts;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TraceTest {
  static Solver textbook(Propagation level) {
    return Solver.builder()
        .propagation(level)
        .variableOrder(VariableOrders.input())
        .branching(Branching.EACH_VALUE)
        .build();
  }

  static Problem allBoards(int size) {
    return Queens.of(size).withQuestion(Question.count());
  }

  @Test
  void forwardCheckingPassesThroughTheStatesOfTheTextbookAlgorithm() {
    List<List<List<Integer>>> expected = new ArrayList<>();
    List<Integer> columns = IntStream.range(0, 6).boxed().toList();
    forwardCheck(0, columns.stream().map(row -> columns).toList(), expected);

    ReplayData page =
        new ReplayData(Trace.record(allBoards(6), textbook(Propagation.FORWARD_CHECKING)));

    assertThat(page.stepsOf("CHOOSE").stream().map(page::domains)).isEqualTo(expected);
    assertThat(page.stepsOf("SOLUTION")).hasSize(4);
  }

  /** Notes the domains just after each queen is placed. */
  private static void forwardCheck(
      int row, List<List<Integer>> domains, List<List<List<Integer>>> states) {
    for (int column : domains.get(row)) {
      List<List<Integer>> next = new ArrayList<>(domains);
      next.set(row, List.of(column));
      states.add(List.copyOf(next));
      for (int below = row + 1; below < next.size(); below++) {
        int rise = below - row;
        next.set(
            below,
            next.get(below).stream()
                .filter(it -> it != column && Math.abs(it - column) != rise)
                .toList());
      }
      if (row + 1 < next.size() && !next.contains(List.of())) {
        forwardCheck(row + 1, next, states);
      }
    }
  }

  @Test
  void backjumpsAndRestartsLeadToTheSolversOwnSolutions() {
    List<Solution> found = new ArrayList<>();
    Solver solver =
        Solver.builder().learning(true).restarts(Restarts.luby(1)).onSolution(found::add).build();

    Trace trace = Trace.record(allBoards(7), solver);
    ReplayData page = new ReplayData(trace);

    assertThat(found).hasSize(40);
    assertThat(page.stepsOf("SOLUTION").stream().map(page::domains))
        .isEqualTo(
            found.stream()
                .map(it -> it.values(it.variables()).stream().map(List::of).toList())
                .toList());
    assertThat(page.stepsOf("LEARN")).isNotEmpty();
    assertThat(page.stepsOf("RESTART")).isNotEmpty();
    assertThat(page.stepsOf("FAIL")).hasSize((int) trace.statistics().failures());
  }

  /** Of six queens' four boards, only [1, 3, 5, 0, 2, 4] starts with less than 2. */
  static List<Problem> questionsWithOneAnswer() {
    Queens open = Queens.of(6);
    IntVar first = open.rows().get(0);
    Problem pinned = Queens.of(6).withBlocked(0, 2).withBlocked(0, 3).withBlocked(0, 4);
    return List.of(
        pinned,
        pinned.withQuestion(Question.uniqueness()),
        pinned.withQuestion(Question.count()),
        open.withQuestion(Question.minimize(first)),
        open.withQuestion(Question.maximize(open.rows().get(5))));
  }

  @ParameterizedTest
  @MethodSource("questionsWithOneAnswer")
  void theLastStepShowsTheAnswer(Problem problem) {
    for (Solver solver : List.of(Solver.standard(), textbook(Propagation.BACKTRACKING))) {
      ReplayData page = new ReplayData(Trace.record(problem, solver));

      assertThat(page.domains(page.size() - 1)).hasToString("[[1], [3], [5], [0], [2], [4]]");
    }
  }

  @Test
  void withNoSolutionTheLastStepShowsTheProblemAsGiven() {
    ReplayData page = new ReplayData(Trace.record(Queens.of(3), Solver.standard()));

    assertThat(page.domains(page.size() - 1)).containsOnly(List.of(0, 1, 2));
  }

  @Test
  void theLevelsAreComparedOnTheSameSearch() {
    String html = Trace.record(Queens.of(8), textbook(Propagation.FORWARD_CHECKING)).html();

    // Backtracking's 876 placements are the published figure.
    assertThat(html.replaceAll("<[^>]*>|\\s", ""))
        .contains("backtracking876763forwardchecking(thispage)8835fullpropagation");
  }

  @Test
  void theCapStopsTheSearchAndThePageSaysSo() {
    Trace trace = Trace.record(allBoards(20), Solver.standard(), 50);

    assertThat(trace.statistics().decisions()).isEqualTo(50);
    assertThat(trace.stoppedBy()).contains(Limit.NODES);
    assertThat(trace.html())
        .contains("Recording is capped at 50 decisions, and stopped there.")
        .doesNotContain("here in full");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Trace.record(allBoards(4), Solver.standard(), 0));
  }

  @Test
  void aRecordingThatGrowsTooLargeStops() {
    Model model = new Model();
    model.intVars("x", 50, 0, 1);
    String filler = "#".repeat(2_000_000);
    Problem problem =
        Problem.of(model)
            .withView(
                state -> () -> filler + model.variables().stream().map(state::label).toList());

    Trace trace = Trace.record(problem, Solver.standard());

    assertThat(trace.statistics().decisions()).isLessThan(10);
    assertThat(trace.status()).isEqualTo(Status.UNKNOWN);
    assertThat(trace.toString()).contains("capped by size");
  }

  @Test
  void aViewThatNeedsAWholeSolutionDoesNotSpoilTheTrace() {
    Model model = new Model();
    IntVar x = model.intVar("x", 1, 9);
    Problem problem =
        Problem.of(model)
            .withQuestion(Question.maximize(x))
            .withView(state -> () -> "x is " + state.value(x));

    Trace trace = Trace.record(problem, Solver.standard());

    assertThat(trace.status()).isEqualTo(Status.OPTIMAL);
    assertThat(trace.html()).contains("x is 9", "The best value is 9");
  }

  @Test
  void aRunThatIsCancelledBeforeItStartsStillHasAPage() {
    Cancellation cancellation = new Cancellation();
    cancellation.cancel();

    Trace trace = Trace.record(allBoards(8), Solver.builder().cancellation(cancellation).build());

    assertThat(trace.stoppedBy()).contains(Limit.CANCELLED);
    assertThat(trace.html()).contains("The search was interrupted.");
  }

  @Test
  void aViewCannotReadAnotherModelsVariableAndThePageSaysWhy() {
    Model model = new Model();
    model.intVar("x", 7, 7);
    IntVar stranger = new Model().intVar("stranger", 1, 9);
    Problem labelled = Problem.of(model).withView(state -> () -> "it is " + state.label(stranger));
    Problem valued = Problem.of(model).withView(state -> () -> "it is " + state.value(stranger));

    assertThat(Trace.record(labelled, Solver.standard()).html())
        .contains("it is ?")
        .doesNotContain("it is 7", "first threw");
    assertThat(Trace.record(valued, Solver.standard()).html())
        .contains("stranger is not in the model that is being traced")
        .doesNotContain("it is 7");
  }

  @Test
  void thePageSpeaksInTheProblemsWording() {
    Model model = new Model();
    model.add(model.intVar("x", 1, 2).ne(1));
    Wording wording =
        new Wording() {
          @Override
          public String name(IntVar variable) {
            return "Ann";
          }

          @Override
          public String value(IntVar variable, int value) {
            return "table " + value;
          }

          @Override
          public String constraint(Constraint constraint) {
            return "away from the band";
          }
        };

    ReplayData page =
        new ReplayData(Trace.record(Problem.of(model).withWording(wording), Solver.standard()));

    assertThat(page.data.at("/variables/0/0").asText()).isEqualTo("Ann");
    assertThat(page.data.get("labels")).hasToString("[[\"table 1\",\"table 2\"]]");
    assertThat(page.data.get("texts").toString()).contains("away from the band");
  }
}
