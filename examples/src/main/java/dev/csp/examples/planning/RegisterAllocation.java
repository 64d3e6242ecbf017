package dev.csp.examples.planning;

import static dev.csp.constraints.Constraints.allDifferentExcept;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.model.Expressions.ifThenElse;
import static dev.csp.model.Expressions.sum;

import dev.csp.model.IntExpr;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.model.Var;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import java.util.EnumSet;
import java.util.List;

/** Keeps a function's values in three registers, spilling those that cost least to memory. */
public final class RegisterAllocation {
  enum Home {
    R0,
    R1,
    R2,
    MEMORY
  }

  /** A value that is live from one instruction up to, but not including, another. */
  record Range(String name, int from, int to, int spillCost) {
    boolean isLiveAt(int instruction) {
      return from <= instruction && instruction < to;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** The instruction that calls another function, which overwrites R0. */
  static final int CALL = 9;

  static final List<Range> RANGES =
      List.of(
          new Range("array", 0, 12, 11),
          new Range("length", 0, 14, 4),
          new Range("total", 1, 15, 21),
          new Range("index", 2, 13, 30),
          new Range("address", 4, 6, 20),
          new Range("element", 5, 8, 18),
          new Range("square", 7, 9, 16),
          new Range("rounded", 10, 12, 14),
          new Range("mean", 14, 16, 3));

  private RegisterAllocation() {}

  public static Problem problem() {
    Model model = new Model();
    Keyed<Range, Var<Home>> home = model.variables(RANGES, EnumSet.allOf(Home.class));
    model.add(
        forAll(
            RANGES, range -> allDifferentExcept(home.ofEach(liveAt(range.from())), Home.MEMORY)));
    model.add(forAll(liveAt(CALL), range -> home.of(range).ne(Home.R0)));
    IntExpr cost =
        sum(RANGES, range -> ifThenElse(home.of(range).eq(Home.MEMORY), range.spillCost(), 0));

    return Problem.of(model)
        .withQuestion(Question.minimize(cost))
        .withView(state -> View.lines(RANGES, range -> bar(range, state.label(home.of(range)))));
  }

  private static List<Range> liveAt(int instruction) {
    return RANGES.stream().filter(range -> range.isLiveAt(instruction)).toList();
  }

  private static String bar(Range range, String home) {
    return "%-9s%-8s".formatted(range, home)
        + ".".repeat(range.from())
        + "=".repeat(range.to() - range.from());
  }
}
