package dev.csp.engine.filter.user;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.engine.reason.Reason;
import dev.csp.model.Atom;
import dev.csp.model.Explanation;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;

/** A reason as a user's propagator sees it: inside its scope, and refusing what is not true. */
record UserExplanation(Reason reason, TupleTester trial) implements Explanation {
  private int idOf(IntVar variable) {
    reason.spend(1);
    return trial.scope()[trial.positionOf(variable)];
  }

  @Override
  public void cite(Atom fact) {
    int x = idOf(fact.variable());
    int value = fact.value();
    Relation relation = fact.relation();
    checkArgument(
        relation == Relation.NE
            ? !reason.contains(x, value)
            : relation.holds(reason.min(x), value) && relation.holds(reason.max(x), value),
        "A propagator cited %s, which is not true of the domains that it was asked to explain",
        fact);
    if (relation == Relation.NE) {
      reason.citeLacks(x, value);
    }
    if (relation == Relation.GE || relation == Relation.EQ) {
      reason.citeAtLeast(x, value);
    }
    if (relation == Relation.LE || relation == Relation.EQ) {
      reason.citeAtMost(x, value);
    }
  }

  @Override
  public void citeDomain(IntVar variable) {
    reason.citeDomain(idOf(variable));
  }

  @Override
  public int min(IntVar variable) {
    return reason.min(idOf(variable));
  }

  @Override
  public int max(IntVar variable) {
    return reason.max(idOf(variable));
  }

  @Override
  public long size(IntVar variable) {
    return reason.size(idOf(variable));
  }

  @Override
  public boolean contains(IntVar variable, long value) {
    return reason.contains(idOf(variable), value);
  }

  @Override
  public int next(IntVar variable, int value) {
    return reason.next(idOf(variable), value);
  }

  @Override
  public int previous(IntVar variable, int value) {
    return reason.previous(idOf(variable), value);
  }
}
