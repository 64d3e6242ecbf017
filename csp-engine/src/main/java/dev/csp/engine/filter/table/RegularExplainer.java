package dev.csp.engine.filter.table;

import dev.csp.engine.filter.table.Transitions.Route;
import dev.csp.engine.reason.Reason;
import java.util.Arrays;

/**
 * Explains why an automaton accepts no sequence. Working back from the end, it cites a lost value
 * only if that would lead from a state that can be reached to one that can go on to acceptance.
 */
final class RegularExplainer {
  private final int[] variables;
  private final Transitions moves;
  private final long[] accepting;
  private final int words;

  /** For each layer, the states that can be reached. */
  private final long[] reached;

  private final long[] hopeful;
  private final long[] hopefulBefore;
  private final long[] leadingOn;

  RegularExplainer(int[] variables, Transitions moves, long[] accepting) {
    this.variables = variables;
    this.moves = moves;
    this.accepting = accepting;
    this.words = accepting.length;
    this.reached = new long[(variables.length + 1) * words];
    this.hopeful = new long[words];
    this.hopefulBefore = new long[words];
    this.leadingOn = new long[words];
  }

  boolean explain(Reason reason) {
    Arrays.fill(reached, 0);
    reached[0] = 1;
    for (int i = 0; i < variables.length; i++) {
      stepForwards(reason, i);
    }
    if (meets(accepting, variables.length)) {
      return false;
    }
    System.arraycopy(accepting, 0, hopeful, 0, words);
    for (int i = variables.length - 1; i >= 0; i--) {
      stepBackwards(reason, i);
    }
    return true;
  }

  private void stepForwards(Reason reason, int i) {
    reason.spend(2 * moves.routes.length);
    for (int k = 0; k < moves.values.length; k++) {
      if (reason.contains(variables[i], moves.values[k])) {
        for (int bundle = moves.firstBundle[k]; bundle < moves.firstBundle[k + 1]; bundle++) {
          Route route = moves.routes[bundle];
          long from = reached[i * words + route.fromWord()] & moves.sources[bundle];
          reached[(i + 1) * words + route.toWord()] |= Long.rotateLeft(from, route.rotation());
        }
      }
    }
  }

  private void stepBackwards(Reason reason, int i) {
    int x = variables[i];
    Arrays.fill(hopefulBefore, 0);
    for (int k = 0; k < moves.values.length; k++) {
      if (!reason.rootContains(x, moves.values[k])) {
        continue;
      }
      Arrays.fill(leadingOn, 0);
      for (int bundle = moves.firstBundle[k]; bundle < moves.firstBundle[k + 1]; bundle++) {
        Route route = moves.routes[bundle];
        leadingOn[route.fromWord()] |=
            Long.rotateRight(hopeful[route.toWord()], route.rotation()) & moves.sources[bundle];
      }
      if (meets(leadingOn, i)
          || (x == reason.pivot() && !reason.contains(x, moves.values[k]) && reason.isFixed(x))) {
        reason.citeLacks(x, moves.values[k]);
      } else {
        for (int word = 0; word < words; word++) {
          hopefulBefore[word] |= leadingOn[word];
        }
      }
    }
    System.arraycopy(hopefulBefore, 0, hopeful, 0, words);
  }

  private boolean meets(long[] states, int layer) {
    for (int word = 0; word < words; word++) {
      if ((states[word] & reached[layer * words + word]) != 0) {
        return true;
      }
    }
    return false;
  }
}
