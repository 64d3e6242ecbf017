package dev.csp.examples.planning;

import static dev.csp.constraints.Constraints.forAdjacent;
import static dev.csp.constraints.Constraints.noOverlap;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.csp.constraints.Task;
import dev.csp.model.Assignment;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finishes some jobs as early as can be. Each visits machines in its own order, one at a time. */
public final class JobShop {
  public record Step(int machine, int duration) {}

  private record Booking(int job, Task task) {}

  static final List<List<Step>> JOBS =
      List.of(
          List.of(new Step(0, 5), new Step(1, 8), new Step(2, 3), new Step(3, 6)),
          List.of(new Step(1, 4), new Step(0, 7), new Step(3, 5), new Step(2, 6)),
          List.of(new Step(2, 9), new Step(3, 3), new Step(1, 4), new Step(0, 5)),
          List.of(new Step(0, 3), new Step(2, 6), new Step(1, 7), new Step(3, 4)),
          List.of(new Step(3, 8), new Step(1, 3), new Step(0, 6), new Step(2, 4)));

  private JobShop() {}

  public static Problem problem() {
    return problem(JOBS);
  }

  public static Problem problem(List<List<Step>> jobs) {
    int horizon = jobs.stream().flatMap(List::stream).mapToInt(Step::duration).sum();

    Model model = new Model();
    IntVar makespan = model.intVar("makespan", 0, horizon);
    Map<Integer, List<Booking>> machines = new TreeMap<>();
    for (int job = 0; job < jobs.size(); job++) {
      List<Task> tasks = new ArrayList<>();
      for (Step step : jobs.get(job)) {
        IntVar start = model.intVar("start[" + job + "][" + tasks.size() + "]", 0, horizon);
        Task task = new Task(start, step.duration());
        tasks.add(task);
        if (step.duration() > 0) {
          machines
              .computeIfAbsent(step.machine(), unused -> new ArrayList<>())
              .add(new Booking(job, task));
        }
      }
      model.add(forAdjacent(tasks, Task::before));
      model.add(tasks.get(tasks.size() - 1).end().le(makespan));
    }
    for (List<Booking> bookings : machines.values()) {
      model.add(noOverlap(Lists.transform(bookings, Booking::task)));
    }
    return Problem.of(model)
        .withQuestion(Question.minimize(makespan))
        .withView(
            state ->
                View.lines(
                    machines.entrySet(),
                    it -> "machine " + it.getKey() + ":" + plan(it.getValue(), state)));
  }

  /** Lists a machine's jobs in order, each with its start and end. */
  private static String plan(List<Booking> bookings, Assignment state) {
    return bookings.stream()
        .filter(booking -> state.areAssigned(booking.task().start().variables()))
        .sorted(comparing(booking -> state.value(booking.task().start())))
        .map(
            it ->
                "  J%s %s-%s"
                    .formatted(
                        it.job(), state.label(it.task().start()), state.label(it.task().end())))
        .collect(joining());
  }
}
