package dev.csp.constraints;

import dev.csp.model.IntExpr;

/**
 * A rectangle, as the stretch that it covers along each axis.
 *
 * @param x its left edge and width
 * @param y its top edge and height
 */
public record Rectangle(Task x, Task y) {
  /** Creates a rectangle of fixed size. */
  public Rectangle(IntExpr left, IntExpr top, int width, int height) {
    this(new Task(left, width), new Task(top, height));
  }

  @Override
  public String toString() {
    return "(" + x + " by " + y + ")";
  }
}
