package dev.csp.solver;

import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.disjoint;
import static dev.csp.constraints.Constraints.noOverlap;
import static dev.csp.solver.Pruning.bounds;
import static dev.csp.solver.Pruning.failsAtRoot;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;
import dev.csp.model.Expressions;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.SearchState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** What the rules for tasks and rectangles prune, and that they lose nothing on crowded cases. */
class SchedulingTest {
  private static final int BILLION = 1_000_000_000;

  private final Model model = new Model();

  private record Window(int from, int to, int length) {
    static Window random(Random random, int horizon) {
      int from = random.nextInt(horizon / 2);
      int length = 1 + random.nextInt(4);
      return new Window(from, from + length + random.nextInt(horizon / 2), length);
    }

    Window mirrored() {
      return new Window(-to, -from, length);
    }
  }

  private static List<Task> tasksIn(Model model, List<Window> windows) {
    List<Task> tasks = new ArrayList<>();
    for (Window it : windows) {
      String name = "s" + model.variables().size();
      tasks.add(new Task(model.intVar(name, it.from(), it.to() - it.length()), it.length()));
    }
    return tasks;
  }

  private static long countPlans(List<Window> windows, List<Integer> demands, int[] room, int i) {
    if (i == windows.size()) {
      return 1;
    }
    long count = 0;
    Window window = windows.get(i);
    for (int start = window.from(); start + window.length() <= window.to(); start++) {
      int[] left = room.clone();
      boolean fits = true;
      for (int time = start; time < start + window.length(); time++) {
        left[time] -= demands.get(i);
        fits &= left[time] >= 0;
      }
      count += fits ? countPlans(windows, demands, left, i + 1) : 0;
    }
    return count;
  }

  @Property(tries = 200, seed = "1", shrinking = ShrinkingMode.OFF)
  void crowdedTasksHaveAsManyPlansAsBruteForceFinds(@ForAll long seed) {
    Random random = new Random(seed);
    int capacity = random.nextBoolean() ? 1 : 4;
    int horizon = capacity == 1 ? 20 : 10;
    List<Window> windows =
        IntStream.range(0, 6).mapToObj(i -> Window.random(random, horizon)).toList();
    List<Integer> demands = random.ints(6, 1, capacity + 1).boxed().toList();
    Model plans = new Model();
    List<Task> tasks = tasksIn(plans, windows);
    plans.add(capacity == 1 ? noOverlap(tasks) : cumulative(tasks, demands, capacity));
    int[] room = IntStream.generate(() -> capacity).limit(horizon + 4).toArray();

    assertThat(Solver.standard().count(plans).value())
        .as("%s", plans)
        .isEqualTo(countPlans(windows, demands, room, 0));
  }

  @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
  void noRuleForTakingTurnsAppliesAfterPropagation(@ForAll long seed) {
    Random random = new Random(seed);
    List<Window> windows = IntStream.range(0, 6).mapToObj(i -> Window.random(random, 20)).toList();
    Model plans = new Model();
    plans.add(noOverlap(tasksIn(plans, windows)));

    Pruning.atRoot(plans, state -> narrowed(state, windows))
        .ifPresent(
            left -> {
              assertNoRuleApplies(left);
              assertNoRuleApplies(left.stream().map(Window::mirrored).toList());
            });
  }

  private static List<Window> narrowed(SearchState state, List<Window> windows) {
    List<Window> left = new ArrayList<>();
    for (Window window : windows) {
      IntVar start = state.variables().get(left.size());
      left.add(new Window(state.min(start), state.max(start) + window.length(), window.length()));
    }
    return left;
  }

  /** Tries the textbook form of each rule on every task and every set of other tasks. */
  private static void assertNoRuleApplies(List<Window> windows) {
    for (int i = 0; i < windows.size(); i++) {
      Window task = windows.get(i);
      Set<Integer> others = new HashSet<>(IntStream.range(0, windows.size()).boxed().toList());
      others.remove(i);
      for (Set<Integer> chosen : Sets.difference(Sets.powerSet(others), Set.of(Set.of()))) {
        List<Window> set = chosen.stream().map(windows::get).toList();
        int from = set.stream().mapToInt(Window::from).min().orElseThrow();
        int to = set.stream().mapToInt(Window::to).max().orElseThrow();
        int work = set.stream().mapToInt(Window::length).sum();
        int lastStart = set.stream().mapToInt(it -> it.to() - it.length()).max().orElseThrow();
        boolean detectable =
            set.stream().allMatch(it -> task.from() + task.length() > it.to() - it.length());
        boolean edge = Math.min(from, task.from()) + work + task.length() > to;
        if (detectable || edge) {
          assertThat(task.from()).as("%s in %s", task, windows).isGreaterThanOrEqualTo(from + work);
        }
        if (from + work > task.to() - task.length()) {
          assertThat(task.to()).as("%s in %s", task, windows).isLessThanOrEqualTo(lastStart);
        }
      }
    }
  }

  @Test
  void aTaskEndsBeforeOneThatItCannotFollow() {
    IntVar duration = model.intVar("duration", 0, BILLION);
    Task fixed = new Task(model.intVar("later", 50, 50), 10);
    model.add(noOverlap(List.of(new Task(model.intVar("start", 20, 30), duration), fixed)));

    assertThat(bounds(model, duration)).containsExactly(0, 30);
  }

  @Test
  void compulsoryPartsLimitStartsDemandsAndTheCapacity() {
    IntVar start = model.intVar("start", 0, 2 * BILLION);
    IntVar demand = model.intVar("demand", 1, 9);
    IntVar capacity = model.intVar("capacity", 0, 6);
    List<Task> tasks =
        List.of(
            new Task(model.intVar("a", 0, 5), BILLION),
            new Task(model.intVar("b", 7, 8), 2),
            new Task(start, 6));
    model.add(
        cumulative(
            tasks, List.of(Expressions.constant(4), demand, Expressions.constant(3)), capacity));

    assertThat(bounds(model, start)).containsExactly(BILLION, 2 * BILLION);
    assertThat(bounds(model, demand)).containsExactly(1, 2);
    assertThat(bounds(model, capacity)).containsExactly(5, 6);
  }

  @Test
  void overloadCountsThePartOfATaskThatReachesIntoAWindow() {
    List<Task> tasks = tasksIn(model, nCopies(5, new Window(10, 20, 3)));
    tasks.addAll(tasksIn(model, List.of(new Window(0, 30, 25))));
    model.add(cumulative(tasks, nCopies(6, 1), 2));

    assertThat(failsAtRoot(model)).isTrue();
  }

  @Test
  void rectanglesOfTooMuchAreaFailAtOnce() {
    model.add(disjoint(squares(nCopies(12, 300), 1000)));

    assertThat(failsAtRoot(model)).isTrue();
  }

  @Test
  void hundredsOfTasksFillABillionSteps() {
    int count = 250;
    model.add(noOverlap(tasksIn(model, nCopies(count, new Window(0, BILLION, BILLION / count)))));

    assertThat(Solver.builder().nodeLimit(count).build().solve(model).solution()).isPresent();
  }

  /** Duijvestijn's square of 21 squares, placed from left to right and then from top to bottom. */
  @Test
  void theSmallestPerfectSquaredSquareIsFound() {
    List<Integer> sides =
        List.of(50, 42, 37, 35, 33, 29, 27, 25, 24, 19, 18, 17, 16, 15, 11, 9, 8, 7, 6, 4, 2);
    model.add(disjoint(squares(sides, 112)));
    Solver solver =
        Solver.builder()
            .variableOrder(
                VariableOrders.smallest((state, x) -> x.index() % 2 * 112 + state.min(x)))
            .nodeLimit(100_000)
            .build();

    assertThat(solver.solve(model).solution()).isPresent();
  }

  private List<Rectangle> squares(List<Integer> sides, int extent) {
    List<Rectangle> squares = new ArrayList<>();
    for (int side : sides) {
      IntVar left = model.intVar("left" + squares.size(), 0, extent - side);
      IntVar top = model.intVar("top" + squares.size(), 0, extent - side);
      squares.add(new Rectangle(left, top, side, side));
    }
    return squares;
  }
}
