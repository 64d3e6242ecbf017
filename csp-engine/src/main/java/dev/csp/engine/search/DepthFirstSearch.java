package dev.csp.engine.search;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import dev.csp.engine.learning.FirstUipAnalysis;
import dev.csp.engine.limit.NodeBudget;
import dev.csp.engine.propagation.FullPropagation;
import dev.csp.engine.propagation.LearningPropagation;
import dev.csp.engine.propagation.PropagationEngine;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.search.Branching;
import dev.csp.search.Restarts;
import dev.csp.search.Statistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Choose, propagate, undo: the one search that every model shares. It pauses at each solution.
 *
 * <p>Only a decision with an alternative left takes a level of the store. The last alternative runs
 * on its parent's level, so memory follows the open choices and not the length of the path.
 *
 * <p>Restarts and backjumps stop at the <em>floor</em>: the choices under which a solution has been
 * given. Those are only ever undone one at a time, so no solution comes twice. The oldest choices
 * may have had their alternatives <em>given away</em> to other searches, and are then never undone.
 */
public final class DepthFirstSearch {
  /** Why {@link #proceed} returned. */
  public enum Outcome {
    /** The store holds a solution. */
    SOLUTION,
    EXHAUSTED,
    PAUSED
  }

  private static final int NODE_WORK = 16;

  private final SearchView view;
  private final PropagationEngine inference;
  private final Store store;
  private final Plan plan;
  private final Heuristics heuristics;
  private final Audience audience;
  private final List<Atom> assumptions;
  private final @Nullable Projection projection;
  private final Branching branching;
  private final Restarts restarts;
  private final @Nullable NodeBudget budget;
  private final @Nullable Route route;
  private final OpenChoices open = new OpenChoices();

  private @Nullable LearningPropagation learning;
  private boolean learns;
  private int floor;
  private int givenAway;
  private int depth;
  private boolean alive;
  private boolean atSolution;

  private long decisions;
  private long failures;
  private long restartCount;
  private long restartAt;
  private long pauseAtWork = Long.MAX_VALUE;
  private long pauseAtFailures;
  private int fewestOpen;
  private long costLimit = Long.MAX_VALUE;
  private boolean costLowered;
  private int maxDepth;

  public DepthFirstSearch(SearchView view, Query query, Plan plan) {
    view.reset(plan);
    this.view = view;
    this.inference = view.inference;
    this.store = view.store();
    this.plan = plan;
    this.budget = plan.budget();
    this.route = plan.route();
    this.heuristics = new Heuristics(view, plan.strategy(), query.hints());
    this.audience = new Audience(view, heuristics, plan.listeners());
    this.assumptions = query.assumptions();
    List<IntVar> first = query.distinctOn();
    if (first == null && route != null && route.portable && heuristics.mayChooseHelpers()) {
      first = view.variables();
    }
    this.projection = first == null ? null : new Projection(first, view.unassigned.modelWords());
    this.branching = plan.strategy().branching().orElseThrow();
    this.restarts = plan.strategy().restarts().orElseThrow();
  }

  /** Enters the root: the propagated model, which may have failed, with the assumptions imposed. */
  public void start(boolean modelAlive) {
    store.forgetLog();
    store.push();
    alive = survives(modelAlive && inference.assume(assumptions));
    learns = alive && plan.strategy().learning().orElseThrow();
    if (learns) {
      learning = new LearningPropagation((FullPropagation) inference, plan.asksFilters());
    }
    scheduleRestart();
  }

  /** From now on, accepts only solutions that cost less than {@code limit}. */
  public void requireCostBelow(long limit) {
    if (limit < costLimit) {
      costLimit = limit;
      costLowered = true;
      inference.requireCostBelow(limit);
    }
  }

  /**
   * Makes {@link #proceed} pause once it has done so much more work and met so many more failures.
   */
  public void pauseAfter(long work, long moreFailures) {
    pauseAtWork = store.meter().spent() + work;
    pauseAtFailures = failures + moreFailures;
    fewestOpen = Integer.MAX_VALUE;
  }

  /** Returns the work done since the pause fell due. One node can outlast many turns. */
  public long overrun() {
    return Math.max(0, store.meter().spent() - pauseAtWork);
  }

  /**
   * Returns whether the route of this paused search tells exactly which solutions are to come. It
   * does not while the search settles variables on which solutions need not differ.
   */
  public boolean isRouteExact() {
    int last = requireNonNull(route).lastVariable();
    return last < 0
        || (projection == null ? last < view.scratch.length : projection.contains(last));
  }

  /** Leaves the oldest open alternative, if any, to another search. The route must be exact. */
  public @Nullable Leftover giveAway() {
    if (givenAway == open.size) {
      return null;
    }
    floor = Math.max(floor, givenAway + 1);
    return requireNonNull(route).giveAway(givenAway++);
  }

  /** Returns the fewest open choices that the search has had since {@link #pauseAfter}. */
  public int fewestOpenChoices() {
    return fewestOpen;
  }

  /** Searches on to the next solution. */
  public Outcome proceed() {
    boolean consistent = resume();
    alive = false;
    atSolution = false;
    while (true) {
      if (!consistent) {
        if (open.size <= givenAway) {
          return Outcome.EXHAUSTED;
        }
        consistent = learns ? learn() : backtrack();
        continue;
      }
      if (failures >= restartAt) {
        restart();
      }
      int first = view.unassigned.first();
      if (first == Unassigned.NONE) {
        heuristics.onSolution();
        atSolution = true;
        return Outcome.SOLUTION;
      }
      if (store.meter().spent() >= pauseAtWork && failures >= pauseAtFailures) {
        alive = true;
        return Outcome.PAUSED;
      }
      if (projection != null) {
        projection.focus(view.unassigned);
      }
      // Filters nearly always fix the helper variables; any that they leave are settled last.
      consistent =
          first < view.scratch.length
              ? branchOn(heuristics.chooseVariable())
              : choose(first, Relation.EQ, store.min(first));
    }
  }

  /** Undoes the whole search, so that the compiled model can serve another. */
  public void finish() {
    view.unassigned.offerOnly(null);
    while (store.level() > 0) {
      store.pop();
    }
  }

  private boolean resume() {
    if (costLowered && learns) {
      costLowered = false;
      if (open.size > 0) {
        goBackTo(0);
      }
      return survives(learning().limitCost());
    }
    return atSolution ? leaveSolution() : alive;
  }

  private boolean leaveSolution() {
    // Other ways to complete the last solution would not count as different.
    int kept = open.size;
    while (projection != null && kept > 0 && !projection.contains(open.variables[kept - 1])) {
      kept--;
    }
    if (kept <= givenAway) {
      open.size = 0;
      return false;
    }
    floor = plan.improving() ? 0 : kept;
    return refute(kept - 1);
  }

  private boolean branchOn(int x) {
    if (store.isFixed(x)) {
      return enter(x, Relation.EQ, store.min(x));
    }
    int value = heuristics.chooseValue(x, branching == Branching.BINARY);
    if (branching != Branching.SPLIT) {
      return choose(x, heuristics.chosenRelation(), value);
    }
    int middle = (int) (((long) store.min(x) + store.max(x)) >> 1);
    return value <= middle ? choose(x, Relation.LE, middle) : choose(x, Relation.GE, middle + 1);
  }

  private boolean choose(int x, Relation relation, int value) {
    if (route != null) {
      route.choose(open.size, x, relation, value, store);
    }
    open.push(x, relation, value, depth);
    store.push();
    return enter(x, relation, value);
  }

  private LearningPropagation learning() {
    return requireNonNull(learning);
  }

  private boolean backtrack() {
    return refute(open.size - 1);
  }

  /** Undoes the open choice at {@code index} and all later ones, and takes its alternative. */
  private boolean refute(int index) {
    goBackTo(index);
    if (route != null) {
      route.refute();
    }
    floor = learns ? index : Math.min(floor, index);
    int x = open.variables[index];
    int value = open.values[index];
    Relation relation = open.relations[index];
    if (relation != Relation.EQ) {
      return relation == Relation.LE
          ? enter(x, Relation.GE, value + 1)
          : enter(x, Relation.LE, value - 1);
    }
    if (branching != Branching.EACH_VALUE || x >= view.scratch.length || learns) {
      return enter(x, Relation.NE, value);
    }
    // Nothing is inferred from a value that has been tried: fixing the next wakes every filter.
    store.remove(x, value);
    audience.onTried(x, value);
    if (!store.isFixed(x)) {
      store.markAllRead();
    }
    return branchOn(x);
  }

  private boolean learn() {
    FirstUipAnalysis analysis = learning().analysis();
    long[] nogood = analysis.analyse(floor);
    heuristics.onAnalysis(analysis.involved(), analysis.involvedCount());
    if (nogood != null) {
      goBackTo(Math.max(floor, analysis.level()));
      return survives(learning().learn(nogood));
    }
    if (analysis.level() <= givenAway) {
      open.size = 0;
      return false;
    }
    return refute(analysis.level() - 1);
  }

  /** Keeps only the first {@code choices} open choices, which must be fewer than all. */
  private void goBackTo(int choices) {
    view.beforeUndoing(open.size - choices);
    for (; open.size > choices; open.size--) {
      store.pop();
    }
    if (learns) {
      learning().undo();
    }
    if (route != null) {
      route.goBackTo(choices);
    }
    depth = open.depths[choices];
    fewestOpen = Math.min(fewestOpen, choices);
    audience.onBacktrack(depth);
  }

  private void restart() {
    restartCount++;
    if (open.size > floor) {
      goBackTo(floor);
    }
    audience.onRestart();
    scheduleRestart();
  }

  private void scheduleRestart() {
    restartAt = LongMath.saturatedAdd(failures, Math.max(1, restarts.failuresAfter(restartCount)));
  }

  private boolean enter(int x, Relation relation, int value) {
    if (budget != null) {
      budget.take();
    }
    store.meter().spend(NODE_WORK);
    decisions++;
    maxDepth = Math.max(maxDepth, ++depth);
    audience.onDecision(x, relation, value, depth);
    return survives(
        learns ? learning().decide(x, relation, value) : inference.decide(x, relation, value));
  }

  /** Takes note of how a propagation ended, and passes that on. */
  private boolean survives(boolean consistent) {
    if (learns && learning().hasLapsed()) {
      learns = false;
      view.stopLearning();
    }
    if (!consistent) {
      failures++;
      audience.onFailure();
    }
    return consistent;
  }

  /** Adds the figures of the search tree to {@code statistics}. */
  public void describe(Statistics.Builder statistics) {
    statistics.decisions(decisions).failures(failures).restarts(restartCount).maxDepth(maxDepth);
    if (learning != null) {
      statistics
          .nogoods(learning.learnt())
          .explanations(learning.explainer().explanations())
          .scopeExplanations(learning.explainer().scopeExplanations());
    }
  }
}
