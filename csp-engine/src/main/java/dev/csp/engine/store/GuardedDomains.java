package dev.csp.engine.store;

import dev.csp.engine.limit.Meter;
import dev.csp.model.Domains;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The store as a user's code changes it. A failure counts even if that code overlooks it. */
public class GuardedDomains extends StoreView implements Domains {
  private boolean failed;

  /** Guards {@code store}, whose first variables are the model's {@code variables}. */
  public GuardedDomains(Store store, List<IntVar> variables) {
    super(store, variables);
  }

  /** Runs the user's {@code code}, and returns false if it or any of its changes failed. */
  public final boolean run(BooleanSupplier code) {
    store.meter().spend(Meter.USER_CALL);
    failed = false;
    try {
      return code.getAsBoolean() && !failed;
    } catch (AlreadyFailed e) {
      return false;
    }
  }

  /** Ends the user's code if it goes on after a failure, since it might never stop by itself. */
  protected final void checkAlive() {
    if (failed) {
      throw new AlreadyFailed();
    }
  }

  /** Remembers a failure, and passes {@code alive} on. */
  protected final boolean note(boolean alive) {
    failed = !alive;
    return alive;
  }

  private boolean impose(IntVar variable, Relation relation, long value) {
    checkAlive();
    store.meter().spend(1);
    return note(store.impose(idOf(variable), relation, value));
  }

  @Override
  public final boolean remove(IntVar variable, long value) {
    return impose(variable, Relation.NE, value);
  }

  @Override
  public final boolean fix(IntVar variable, long value) {
    return impose(variable, Relation.EQ, value);
  }

  @Override
  public final boolean atLeast(IntVar variable, long min) {
    return impose(variable, Relation.GE, min);
  }

  @Override
  public final boolean atMost(IntVar variable, long max) {
    return impose(variable, Relation.LE, max);
  }

  private static final class AlreadyFailed extends RuntimeException {
    AlreadyFailed() {
      super(null, null, false, false);
    }
  }
}
