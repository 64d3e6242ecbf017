package dev.csp.engine.run;

import com.google.common.primitives.Ints;
import dev.csp.engine.search.DepthFirstSearch;
import dev.csp.engine.search.DepthFirstSearch.Outcome;
import dev.csp.search.Answer;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;

/**
 * A plain search and one that learns, taking turns until either is done. Nothing tells beforehand
 * which suits a model, and each can be a hundred times faster than the other. Turns are measured in
 * counted work, so a run repeats exactly.
 *
 * <p>The plain one starts, and an easy model never pays for the other.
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
  private final Findings findings;
  private SearchSource current;
  private boolean started;

  TakingTurns(Job job, SearchSource plain, SearchSource learning) {
    this.plain = plain;
    this.learning = learning;
    this.improving = job.cost() != null;
    this.findings = new Findings(job);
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
      } else if (outcome == Outcome.EXHAUSTED || findings.add(current)) {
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
    findings.tighten(current);
  }

  private int learningTurnAfter(DepthFirstSearch plainSearch) {
    int despair = plainSearch.fewestOpenChoices() - HOPEFUL_CHOICES;
    return Ints.constrainToRange(despair, 1, LONGEST_LEARNING_TURN)
        + (improving ? EXTRA_WHEN_IMPROVING : 0);
  }

  @Override
  public Solution solution(SolutionChecker judge) {
    return current.solution(judge);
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
