package dev.csp.engine.learning;

import dev.csp.engine.reason.FactList;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import java.util.Arrays;

/**
 * Drops from a nogood the facts that follow from the others, directly or through their reasons.
 * Facts are judged oldest first, and only by older ones, so no two can vouch for each other.
 */
final class NogoodMinimiser {
  private static final int MAX_DEPTH = 12;

  /** Reasons can cost more to find than they save, so they get no more work than all else does. */
  private static final long MAX_ALLOWANCE = 1 << 20;

  private static final int NONE = -1;

  private final History history;
  private final Store store;
  private final LazyExplainer explainer;
  private final FactList candidates = new FactList();
  private final FactList kept = new FactList();
  private long[] order = {};

  // The candidates judged so far, chained by variable.
  private final int[] lastOn;
  private int[] earlierOn = {};

  // For each log entry, a fact that was judged in a certain round, and the verdict.
  private long[] judgedFact = {};
  private int[] verdicts = {};
  private int round;

  // The work that is saved up for following reasons, and when the present nogood's share runs out.
  private long allowance = MAX_ALLOWANCE;
  private long deadline;
  private long spentAtLastEnd;

  /** A bit for each level, modulo 64, of the candidates so far. */
  private long levels;

  NogoodMinimiser(Store store, History history, LazyExplainer explainer) {
    this.store = store;
    this.history = history;
    this.explainer = explainer;
    this.lastOn = new int[store.variableCount()];
    Arrays.fill(lastOn, NONE);
  }

  /** Returns what the nogood needs of {@code cut} beside {@code point}, oldest first. */
  FactList minimise(ConflictCut cut, long point) {
    gather(cut, point);
    if (store.logSize() > verdicts.length) {
      verdicts = new int[2 * store.logSize()];
      judgedFact = new long[verdicts.length];
    }
    if (++round == Integer.MAX_VALUE) {
      Arrays.fill(verdicts, 0);
      round = 1;
    }
    levels = 0;
    allowance = Math.min(MAX_ALLOWANCE, allowance + store.meter().spent() - spentAtLastEnd);
    deadline = store.meter().spent() + allowance;
    kept.truncate(0);
    for (int i = candidates.size() - 1; i >= 0; i--) {
      long fact = candidates.fact(i);
      int time = candidates.time(i);
      // The oldest fact of a level would lead back to that level's decision.
      if (!hasLevelOf(time) || !hasRedundantReason(fact, time, 0)) {
        kept.add(fact, time);
      }
      levels |= 1L << history.levelOf(time);
      if (isHole(fact)) {
        judgedFact[time] = fact;
        verdicts[time] = round;
      }
      chain(i);
    }
    unchain();
    spentAtLastEnd = store.meter().spent();
    allowance = deadline - spentAtLastEnd;
    return kept;
  }

  /** Lists the facts that no later one on the same variable implies, newest first. */
  private void gather(ConflictCut cut, long point) {
    if (cut.nodeLimit() > order.length) {
      order = new long[2 * cut.nodeLimit()];
      earlierOn = new int[order.length];
    }
    int count = 0;
    for (int node = 1; node < cut.nodeLimit(); node++) {
      if (!cut.isTaken(node)) {
        order[count++] = ((long) cut.time(node) << 32) | node;
      }
    }
    Arrays.sort(order, 0, count);
    candidates.truncate(0);
    for (int i = count - 1; i >= 0; i--) {
      int node = (int) order[i];
      long fact = cut.fact(node);
      boolean byPoint =
          Facts.variable(fact) == Facts.variable(point) && Facts.implies(history, point, fact);
      if (!byPoint && !isCovered(fact)) {
        candidates.add(fact, cut.time(node));
        chain(candidates.size() - 1);
      }
    }
    unchain();
  }

  /** A hole in a wide variable implies no other fact, and one variable may have thousands. */
  private static boolean isHole(long fact) {
    return Facts.isWide(fact) && Facts.kind(fact) == Facts.DIFFERENT;
  }

  private void chain(int index) {
    if (isHole(candidates.fact(index))) {
      return;
    }
    int x = Facts.variable(candidates.fact(index));
    earlierOn[index] = lastOn[x];
    lastOn[x] = index;
  }

  private void unchain() {
    for (int i = 0; i < candidates.size(); i++) {
      lastOn[Facts.variable(candidates.fact(i))] = NONE;
    }
  }

  private boolean isCovered(long fact) {
    for (int i = lastOn[Facts.variable(fact)]; i != NONE; i = earlierOn[i]) {
      if (Facts.implies(history, candidates.fact(i), fact)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasLevelOf(int time) {
    return (levels & (1L << history.levelOf(time))) != 0;
  }

  private boolean hasRedundantReason(long fact, int time, int depth) {
    if (store.meter().spent() > deadline) {
      return false;
    }
    FactList stack = explainer.facts();
    int start = stack.size();
    boolean redundant = explainer.explain(fact, time);
    store.meter().spend(LazyExplainer.WORK_PER_FACT * (1 + stack.size() - start));
    for (int i = start, end = stack.size(); i < end && redundant; i++) {
      redundant = isRedundant(stack.fact(i), stack.time(i), depth + 1);
    }
    stack.truncate(start);
    return redundant;
  }

  private boolean isRedundant(long fact, int time, int depth) {
    if (isCovered(fact)) {
      return true;
    }
    if (Math.abs(verdicts[time]) == round && judgedFact[time] == fact) {
      return verdicts[time] > 0;
    }
    boolean redundant =
        depth < MAX_DEPTH && hasLevelOf(time) && hasRedundantReason(fact, time, depth);
    judgedFact[time] = fact;
    verdicts[time] = redundant ? round : -round;
    return redundant;
  }
}
