package dev.csp.engine.search;

import dev.csp.engine.search.Leftover.Step;
import dev.csp.engine.store.Store;
import dev.csp.model.Relation;

/**
 * One place on a {@link Route}: a choice, and which of its branches the search is in. Every node
 * writes one and few are ever read, so it is reused, holds no references, and works nothing out
 * until asked.
 */
@SuppressWarnings("EnumOrdinal") // The numbers never leave this class.
final class Fork {
  private static final Relation[] RELATIONS = Relation.values();

  /** In the first branch, with the other still to do. */
  private static final int OPEN = 0;

  /** In the other branch. */
  private static final int REFUTED = 1;

  /** In a branch that has no other, and that holds {@link #closedShare} of its parent. */
  private static final int CLOSED = 2;

  private int state;
  private int variable;
  private int value;
  private int first;
  private int other;

  /** The first branch is taken to hold one in so many of the solutions. */
  private long ways;

  private double closedShare;

  /** Makes this an open choice, before its first branch is imposed on {@code store}. */
  void open(int x, Relation relation, int chosen, Store store) {
    state = OPEN;
    variable = x;
    value = chosen;
    first = relation.ordinal();
    other = otherThan(x, relation, chosen, store).ordinal();
    ways = relation == Relation.EQ ? store.size(x) : 2;
  }

  /** Prefers a bound to a hole, since bounds can be merged. */
  private static Relation otherThan(int x, Relation relation, int value, Store store) {
    if (relation != Relation.EQ) {
      return relation == Relation.LE ? Relation.GE : Relation.LE;
    }
    return value == store.min(x) ? Relation.GE : value == store.max(x) ? Relation.LE : Relation.NE;
  }

  void refute() {
    state = REFUTED;
  }

  /** Makes this a plain fact, which holds {@code share} of its parent. */
  void close(Step fact, double share) {
    state = CLOSED;
    variable = fact.variable();
    value = fact.value();
    first = fact.relation().ordinal();
    closedShare = share;
  }

  boolean isOpen() {
    return state == OPEN;
  }

  int variable() {
    return variable;
  }

  /** Returns how much of its parent the current branch holds. */
  double share() {
    return state == CLOSED ? closedShare : state == OPEN ? 1.0 / ways : 1 - 1.0 / ways;
  }

  /** Returns the current branch, below a parent that holds {@code parentShare} of the tree. */
  Step step(double parentShare) {
    if (state == REFUTED) {
      return otherBranch();
    }
    double left = isOpen() ? parentShare * (1 - share()) : Step.CLOSED;
    return new Step(variable, RELATIONS[first], value, left);
  }

  Step otherBranch() {
    Relation relation = RELATIONS[other];
    int shift = relation == Relation.GE ? 1 : relation == Relation.LE ? -1 : 0;
    return new Step(variable, relation, value + shift, Step.CLOSED);
  }
}
