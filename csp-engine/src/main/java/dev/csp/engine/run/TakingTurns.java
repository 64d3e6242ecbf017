package dev.csp.engine.run;

import com.google.common.primitives.Ints;
import dev.csp.engine.search.DepthFirstSearch;
import dev.csp.engine.search.DepthFirstSearch.Outcome;
import dev.csp.model.IntVar;
import dev.csp.search.Answer;
import dev.csp.search.Statistics;
import java.util.ArrayList;
import java.util.List;

/**
 * A plain search and one that learns, taking turns until either is done. Nothing tells beforehand
 * which suits a model, and each can be a hundred times faster than the other. Turns are measured in
 * counted work, so a run repeats exactly.
 *
 * <p>The plain one starts, and an easy model never pays for the other. Solutions are remembered so
 * as not to be given twice, which suits only a caller who wants very few.
 */
final class TakingTurns implements Source {
  private static final long FIRST_TURN_FAILURES = 1000;
  private static final long TURN_WORK = 1 << 19;

  /**
   * Each open choice that outlasts a turn about doubles the turns that a plain search will need.
   */
  private static final int HOPEFUL_CHOICES = 6;

  private static final int LONGEST_LEARNING_TURN = 5;

  /** Optimising gains more from learning, since nogoods outlive each lowering of the cost. */
  private static final int EXTRA_WHEN_IMPROVING = 3;

  private final SearchSource plain;
  private final SearchSource learning;
  private final boolean improving;
  private final List<IntVar> distinctOn;
  private final List<int[]> given = new ArrayList<>();
  private SearchSource current;
  private boolean started;
  private long bestCost = Long.MAX_VALUE;

  TakingTurns(
      SearchSource plain, SearchSource learning, boolean improving, List<IntVar> distinctOn) {
    this.plain = plain;
    this.learning = learning;
    this.improving = improving;
    this.distinctOn = distinctOn;
    this.current = plain;
  }

  @Override
  public String name() {
    return Answer.SHARED_SEARCH;
  }

  @Override
  public boolean advance() {
    if (!started) {
      started = true;
      plain.search().pauseAfter(TURN_WORK, FIRST_TURN_FAILURES);
    }
    while (true) {
      Outcome outcome = current.proceed();
      if (outcome == Outcome.PAUSED) {
        changeOver();
      } else if (outcome == Outcome.EXHAUSTED || isNew()) {
        return outcome == Outcome.SOLUTION;
      }
    }
  }

  private void changeOver() {
    DepthFirstSearch last = current.search();
    boolean toLearning = current.equals(plain);
    current = toLearning ? learning : plain;
    long work =
        toLearning
            ? TURN_WORK * learningTurnAfter(last)
            : TURN_WORK + last.overrun() / LONGEST_LEARNING_TURN;
    current.search().pauseAfter(work, 0);
    current.search().shareNodeLimitWith(last);
    if (bestCost != Long.MAX_VALUE) {
      current.requireCostBelow(bestCost);
    }
  }

  private int learningTurnAfter(DepthFirstSearch plainSearch) {
    int despair = plainSearch.fewestOpenChoices() - HOPEFUL_CHOICES;
    return Ints.constrainToRange(despair, 1, LONGEST_LEARNING_TURN)
        + (improving ? EXTRA_WHEN_IMPROVING : 0);
  }

  private boolean isNew() {
    if (improving) {
      bestCost = current.cost();
      return true;
    }
    int[] values = values();
    return given.stream().noneMatch(old -> agree(old, values)) && given.add(values);
  }

  private boolean agree(int[] first, int[] second) {
    return distinctOn.stream().allMatch(x -> first[x.index()] == second[x.index()]);
  }

  @Override
  public int[] values() {
    return current.values();
  }

  @Override
  public Statistics work() {
    return plain.work().plus(learning.work());
  }

  @Override
  public void finish() {
    plain.finish();
  }
}
