package dev.csp.flatzinc.parse;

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
public record ParsedModel(
    List<DeclaredVariable> variables,
    Deque<PredicateCall> calls,
    List<Output> outputs,
    Question.Kind goal,
    @Nullable Expr objective,
    List<Expr.Tag> annotations) {

  /**
   * A variable or an array that each solution prints.
   *
   * @param dimensions none for a single variable
   */
  public record Output(String name, boolean isBoolean, List<IntSet> dimensions, List<Expr> items) {}
}
