package dev.csp.engine.branch;

import dev.csp.engine.filter.user.TupleTester;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import java.util.List;

/** How strongly each variable is tied to the others by the model's own constraints. */
public final class Degrees {
  private final Unassigned unassigned;
  private final Meter meter;
  private final int[][] scopes;
  private final int[][] constraintsOn;

  // The number of unassigned variables of each constraint, as of a round of questions.
  private final int[] openCount;
  private final long[] countedInRound;
  private long round = 1;

  Degrees(Model model, Unassigned unassigned, Meter meter) {
    List<Constraint> constraints = model.constraints();
    this.unassigned = unassigned;
    this.meter = meter;
    this.scopes = new int[constraints.size()][];
    this.openCount = new int[scopes.length];
    this.countedInRound = new long[scopes.length];
    int[] uses = new int[model.variables().size()];
    for (int c = 0; c < scopes.length; c++) {
      int[] scope = TupleTester.idsOf(constraints.get(c).scope());
      meter.spend(1 + scope.length);
      scopes[c] = scope.length > 1 ? scope : new int[0];
      for (int x : scopes[c]) {
        uses[x]++;
      }
    }
    this.constraintsOn = new int[uses.length][];
    for (int x = 0; x < uses.length; x++) {
      constraintsOn[x] = new int[uses[x]];
    }
    for (int c = 0; c < scopes.length; c++) {
      for (int x : scopes[c]) {
        constraintsOn[x][--uses[x]] = c;
      }
    }
  }

  /** Returns the number of constraints that tie {@code x} to another variable. */
  public int constraintCount(int x) {
    return constraintsOn[x].length;
  }

  /** Drops the counts that {@link #current} keeps. Call it whenever the search may have moved. */
  public void forget() {
    round++;
  }

  /** Returns the number of other unassigned variables in each constraint on {@code x}, summed. */
  public int current(int x) {
    int own = unassigned.contains(x) ? 1 : 0;
    long degree = 0;
    meter.spend(constraintsOn[x].length);
    for (int c : constraintsOn[x]) {
      if (countedInRound[c] != round) {
        countedInRound[c] = round;
        openCount[c] = 0;
        meter.spend(scopes[c].length);
        for (int y : scopes[c]) {
          openCount[c] += unassigned.contains(y) ? 1 : 0;
        }
      }
      degree += openCount[c] - own;
    }
    return (int) Math.min(degree, Integer.MAX_VALUE);
  }
}
