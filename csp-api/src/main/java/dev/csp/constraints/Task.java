package dev.csp.constraints;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.csp.model.Constraint;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;

/**
 * A stretch of time or space, from its start up to but not including its end. One of no duration
 * occupies nothing, and no constraint on tasks holds if a duration is negative.
 *
 * @param start where it begins
 * @param duration how long it is
 */
@CheckReturnValue
public record Task(IntExpr start, IntExpr duration) {
  /** Creates a task of fixed duration. */
  public Task(IntExpr start, int duration) {
    this(start, Expressions.constant(duration));
  }

  /** Returns {@code start + duration}. */
  public IntExpr end() {
    return start.plus(duration);
  }

  /** Returns the constraint that this ends no later than {@code other} starts. */
  public Constraint before(Task other) {
    return end().le(other.start);
  }

  @Override
  public String toString() {
    return start + " for " + duration;
  }
}
