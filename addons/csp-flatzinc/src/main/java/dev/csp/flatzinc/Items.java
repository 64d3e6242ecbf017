package dev.csp.flatzinc;

import dev.csp.problem.Question;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a file says.
 *
 * @param objective a variable or a literal, unless the goal is to find a solution
 * @param annotations those of the solve item
 */
record Items(
    List<Unknown> unknowns,
    Deque<Call> calls,
    List<Shown> outputs,
    Question.Kind goal,
    @Nullable Expr objective,
    List<Expr.Tag> annotations) {

  /**
   * A variable or an array that each solution prints.
   *
   * @param dimensions none for a single variable
   */
  record Shown(String name, boolean isBoolean, List<IntSet> dimensions, List<Expr> items) {}
}
