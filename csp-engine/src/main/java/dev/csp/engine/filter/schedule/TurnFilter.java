package dev.csp.engine.filter.schedule;

import dev.csp.engine.reason.Reason;

/** A rule for tasks that take turns. They all have the same explanations. */
abstract class TurnFilter extends TaskFilter {
  private final NoRoomInTurn noRoom = new NoRoomInTurn(tasks);

  TurnFilter(int[] starts, int[] durations, boolean mirrored) {
    super(starts, durations, mirrored);
  }

  @Override
  public final boolean explain(Reason reason) {
    return noRoom.explain(reason);
  }
}
