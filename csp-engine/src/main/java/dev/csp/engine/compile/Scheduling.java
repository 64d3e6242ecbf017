package dev.csp.engine.compile;

import dev.csp.constraints.Cumulative;
import dev.csp.constraints.DisjointRectangles;
import dev.csp.constraints.NoOverlap;
import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;
import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.filter.scheduling.DetectablePrecedences;
import dev.csp.engine.filter.scheduling.Diffn;
import dev.csp.engine.filter.scheduling.EdgeFinding;
import dev.csp.engine.filter.scheduling.NotFirstNotLast;
import dev.csp.engine.filter.scheduling.OverloadCheck;
import dev.csp.engine.filter.scheduling.TaskPairOrder;
import dev.csp.engine.filter.scheduling.TimeTable;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Compiles the constraints on tasks and rectangles. Their filters allow repeated variables. */
final class Scheduling {
  /** Beyond this many tasks, there are too many pairs to give each a variable. */
  private static final int MAX_ORDERED = 64;

  private Scheduling() {}

  static void install(NoOverlap constraint, ModelCompiler network) {
    Tasks tasks = Tasks.of(constraint.tasks(), network);
    takeTurns(tasks, network);
    orderPairs(tasks, network);
    // The rules for taking turns see only the least durations, and never shorten a task.
    if (IntStream.of(tasks.durations).anyMatch(duration -> network.domain(duration).size() > 1)) {
      int one = network.flattener.constant(1);
      int[] demands = new int[tasks.size()];
      Arrays.fill(demands, one);
      network.add(new TimeTable(tasks.starts, tasks.durations, demands, one));
    }
  }

  static void install(Cumulative constraint, ModelCompiler network) {
    Tasks tasks = Tasks.of(constraint.tasks(), network);
    int[] demands = amounts(constraint.demands(), network);
    int capacity = network.variableFor(constraint.capacity());
    share(tasks, demands, capacity, network);
    long limit = network.domain(capacity).max();
    takeTurns(tasks.only(task -> 2L * network.domain(demands[task]).min() > limit), network);
  }

  static void install(DisjointRectangles constraint, ModelCompiler network) {
    List<Task> xs = constraint.rectangles().stream().map(Rectangle::x).toList();
    List<Task> ys = constraint.rectangles().stream().map(Rectangle::y).toList();
    Tasks across = Tasks.of(xs, network);
    Tasks down = Tasks.of(ys, network);
    if (xs.size() > 1) {
      network.add(new Diffn(across.starts, across.durations, down.starts, down.durations));
      shareExtent(across, down.durations, ys, network);
      shareExtent(down, across.durations, xs, network);
    }
  }

  private static void takeTurns(Tasks tasks, ModelCompiler network) {
    if (tasks.size() < 2) {
      return;
    }
    for (boolean mirrored : new boolean[] {false, true}) {
      network.add(new DetectablePrecedences(tasks.starts, tasks.durations, mirrored));
      if (tasks.size() > 2) {
        network.add(new EdgeFinding(tasks.starts, tasks.durations, mirrored));
        network.add(new NotFirstNotLast(tasks.starts, tasks.durations, mirrored));
      }
    }
  }

  /** Gives each pair a variable for its order. Under a guard, that would not be a function. */
  private static void orderPairs(Tasks all, ModelCompiler network) {
    Tasks tasks = all.only(task -> fixedLength(all.durations[task], network) > 0);
    if (!network.isUnguarded() || tasks.size() > MAX_ORDERED) {
      return;
    }
    for (int i = 0; i < tasks.size(); i++) {
      for (int j = i + 1; j < tasks.size(); j++) {
        network.add(
            new TaskPairOrder(
                Literals.variable(network.newLiteral()),
                tasks.starts[i],
                fixedLength(tasks.durations[i], network),
                tasks.starts[j],
                fixedLength(tasks.durations[j], network)));
      }
    }
  }

  private static int fixedLength(int duration, ModelCompiler network) {
    return network.domain(duration).size() == 1 ? network.domain(duration).min() : 0;
  }

  private static void share(Tasks tasks, int[] demands, int capacity, ModelCompiler network) {
    network.add(new TimeTable(tasks.starts, tasks.durations, demands, capacity));
    if (tasks.size() > 1) {
      network.add(new OverloadCheck(tasks.starts, tasks.durations, demands, capacity));
    }
  }

  /** The rectangles that any line crosses must fit into the extent of all of them along it. */
  private static void shareExtent(
      Tasks tasks, int[] sizes, List<Task> along, ModelCompiler network) {
    List<IntExpr> ends = along.stream().map(Task::end).toList();
    IntExpr first = Expressions.min(along.stream().map(Task::start).toList());
    IntExpr extent = Expressions.max(ends).minus(first);
    if (fitsInt(extent) && ends.stream().allMatch(Scheduling::fitsInt)) {
      share(tasks, sizes, network.variableFor(extent), network);
    }
  }

  private static boolean fitsInt(IntExpr term) {
    return Flattener.fitsInt(term.lowerBound(), term.upperBound());
  }

  /** Returns variables for {@code terms}, and requires that none is negative. */
  private static int[] amounts(List<IntExpr> terms, ModelCompiler network) {
    int[] variables = terms.stream().mapToInt(network::variableFor).toArray();
    for (int x : variables) {
      if (network.domain(x).min() < 0) {
        network.add(new AtRoot(store -> store.atLeast(x, 0), x));
      }
    }
    return variables;
  }

  /** The variables of some tasks. */
  private static final class Tasks {
    final int[] starts;
    final int[] durations;

    Tasks(int[] starts, int[] durations) {
      this.starts = starts;
      this.durations = durations;
    }

    static Tasks of(List<Task> tasks, ModelCompiler network) {
      return new Tasks(
          tasks.stream().map(Task::start).mapToInt(network::variableFor).toArray(),
          amounts(tasks.stream().map(Task::duration).toList(), network));
    }

    int size() {
      return starts.length;
    }

    Tasks only(IntPredicate wanted) {
      int[] chosen = IntStream.range(0, size()).filter(wanted).toArray();
      return new Tasks(
          IntStream.of(chosen).map(task -> starts[task]).toArray(),
          IntStream.of(chosen).map(task -> durations[task]).toArray());
    }
  }
}
