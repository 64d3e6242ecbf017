package dev.csp.engine.flat;

import dev.csp.constraints.Cumulative;
import dev.csp.constraints.DisjointRectangles;
import dev.csp.constraints.NoOverlap;
import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.flat.Primitive.Tasks;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.Relation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Flattens the constraints on tasks and rectangles, and adds what they imply. */
final class SchedulingFlattener {
  /** Beyond this many tasks, there are too many pairs to give each a variable. */
  private static final int MAX_ORDERED = 64;

  private SchedulingFlattener() {}

  static void require(NoOverlap constraint, Flattener flat) {
    Tasks tasks = tasksOf(constraint.tasks(), flat);
    takeTurns(tasks, flat);
    orderPairs(tasks, flat);
    // The rules for taking turns see only the least durations, and never shorten a task.
    if (!IntStream.of(tasks.durations()).allMatch(flat::isConstant)) {
      int one = flat.terms.constant(1);
      int[] demands = new int[tasks.size()];
      Arrays.fill(demands, one);
      flat.add(new Primitive.Resource(tasks, demands, one, false));
    }
  }

  static void require(Cumulative constraint, Flattener flat) {
    Tasks tasks = tasksOf(constraint.tasks(), flat);
    int[] demands = amounts(constraint.demands(), flat);
    int capacity = flat.variableFor(constraint.capacity());
    flat.add(new Primitive.Resource(tasks, demands, capacity, true));
    long limit = flat.domain(capacity).max();
    takeTurns(tasks.only(task -> 2L * flat.domain(demands[task]).min() > limit), flat);
  }

  static void require(DisjointRectangles constraint, Flattener flat) {
    List<Task> xs = constraint.rectangles().stream().map(Rectangle::x).toList();
    List<Task> ys = constraint.rectangles().stream().map(Rectangle::y).toList();
    Tasks across = tasksOf(xs, flat);
    Tasks down = tasksOf(ys, flat);
    if (xs.size() > 1) {
      flat.add(new Primitive.Packing(across, down));
      shareExtent(across, down.durations(), ys, flat);
      shareExtent(down, across.durations(), xs, flat);
    }
  }

  private static void takeTurns(Tasks tasks, Flattener flat) {
    if (tasks.size() > 1) {
      flat.add(new Primitive.Disjunctive(tasks));
    }
  }

  /** Gives each pair a variable for its order. Under a guard, that would not be a function. */
  private static void orderPairs(Tasks all, Flattener flat) {
    Tasks tasks = all.only(task -> fixedLength(all.durations()[task], flat) > 0);
    if (!flat.isUnguarded() || tasks.size() > MAX_ORDERED) {
      return;
    }
    for (int i = 0; i < tasks.size(); i++) {
      for (int j = i + 1; j < tasks.size(); j++) {
        flat.add(
            new Primitive.TaskPair(
                Literals.variable(flat.newLiteral()),
                tasks.starts()[i],
                fixedLength(tasks.durations()[i], flat),
                tasks.starts()[j],
                fixedLength(tasks.durations()[j], flat)));
      }
    }
  }

  private static int fixedLength(int duration, Flattener flat) {
    return flat.isConstant(duration) ? flat.domain(duration).min() : 0;
  }

  /** The rectangles that any line crosses must fit into the extent of all of them along it. */
  private static void shareExtent(Tasks tasks, int[] sizes, List<Task> along, Flattener flat) {
    List<IntExpr> ends = along.stream().map(Task::end).toList();
    IntExpr first = Expressions.min(along.stream().map(Task::start).toList());
    IntExpr extent = Expressions.max(ends).minus(first);
    if (fitsInt(extent) && ends.stream().allMatch(SchedulingFlattener::fitsInt)) {
      flat.add(new Primitive.Resource(tasks, sizes, flat.variableFor(extent), true));
    }
  }

  private static boolean fitsInt(IntExpr term) {
    return TermFlattener.fitsInt(term.lowerBound(), term.upperBound());
  }

  private static Tasks tasksOf(List<Task> tasks, Flattener flat) {
    return new Tasks(
        flat.variablesFor(tasks.stream().map(Task::start).toList()),
        amounts(tasks.stream().map(Task::duration).toList(), flat));
  }

  /** Returns variables for {@code terms}, and requires that none is negative. */
  private static int[] amounts(List<IntExpr> terms, Flattener flat) {
    int[] variables = flat.variablesFor(terms);
    for (int x : variables) {
      if (flat.domain(x).min() < 0) {
        ComparisonFlattener.require(WeightedSum.of(x), Relation.GE, flat);
      }
    }
    return variables;
  }
}
