package dev.csp.engine.learning;

import dev.csp.engine.reason.FactList;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * Derives a nogood from a conflict. It replaces the latest fact by its reason until one fact alone
 * is left from the deepest level: the first unique implication point.
 */
public final class FirstUipAnalysis {
  private final Store store;
  private final History history;
  private final ImplicationGraph causes;
  private final LazyExplainer explainer;
  private final ConflictCut frontier;
  private final NogoodMinimiser minimiser;

  private final int[] involved;
  private final int[] involvedIn;
  private int involvedCount;
  private int conflicts;
  private int level;

  public FirstUipAnalysis(
      Store store, History history, ImplicationGraph causes, LazyExplainer explainer) {
    this.store = store;
    this.history = history;
    this.causes = causes;
    this.explainer = explainer;
    this.frontier = new ConflictCut(history);
    this.minimiser = new NogoodMinimiser(store, history, explainer);
    this.involved = new int[store.variableCount()];
    this.involvedIn = new int[involved.length];
  }

  /**
   * Returns a nogood whose first fact can be refuted at {@link #level}. Returns null if instead
   * that level, which is then at most {@code floor}, has no solution.
   */
  public long @Nullable [] analyse(int floor) {
    conflicts++;
    involvedCount = 0;
    frontier.clear(store.logSize());
    explainer.explainFailure();
    absorb();
    if (causes.failedNogood != null) {
      Nogood.use(causes.failedNogood, conflicts);
    }
    for (int entry = store.logSize(); !frontier.isEmpty(); ) {
      entry = frontier.latestBefore(entry);
      level = history.levelOf(entry);
      if (level <= floor) {
        return null;
      }
      int first = frontier.take(entry);
      if (!frontier.hasFactsOn(level) && frontier.next(first) == ConflictCut.NONE) {
        return conclude(frontier.fact(first));
      }
      for (int node = first; node != ConflictCut.NONE; node = frontier.next(node)) {
        explainer.explainChange(frontier.fact(node), entry);
      }
      absorb();
      if (causes.isAsserted(entry)) {
        if (!frontier.hasFactsOn(level)) {
          return conclude(causes.assertedFact(entry));
        }
        Nogood.use(causes.nogoodOf(entry), conflicts);
        explainer.explainAssertion(entry);
        absorb();
      }
    }
    level = 0;
    return null;
  }

  private void absorb() {
    FactList cited = explainer.facts();
    store.meter().spend(LazyExplainer.WORK_PER_FACT * (1 + cited.size()));
    for (int i = 0; i < cited.size(); i++) {
      frontier.add(cited.fact(i), cited.time(i));
      int x = Facts.variable(cited.fact(i));
      if (involvedIn[x] != conflicts) {
        involvedIn[x] = conflicts;
        involved[involvedCount++] = x;
      }
    }
    cited.truncate(0);
  }

  private long[] conclude(long point) {
    FactList rest = minimiser.minimise(frontier, point);
    int levels = 1;
    level = 0;
    for (int i = 0; i < rest.size(); i++) {
      levels += history.levelOf(rest.time(i)) > level ? 1 : 0;
      level = history.levelOf(rest.time(i));
    }
    long[] nogood = Nogood.withRoomFor(1 + rest.size(), levels);
    nogood[Nogood.FIRST] = point;
    for (int i = 0; i < rest.size(); i++) {
      nogood[nogood.length - 1 - i] = rest.fact(i);
    }
    Nogood.use(nogood, conflicts);
    return nogood;
  }

  /** Returns the level to go back to after the last analysis. */
  public int level() {
    return level;
  }

  /** Returns an array that starts with the variables that the last analysis met. */
  public int[] involved() {
    return involved;
  }

  public int involvedCount() {
    return involvedCount;
  }
}
