package dev.csp.engine.filter.user;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.GuardedDomains;
import dev.csp.engine.store.Store;
import dev.csp.model.IntVar;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import dev.csp.model.Wiring.Cost;
import dev.csp.model.Wiring.Event;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs a propagator that a user wrote, and keeps it inside its constraint's scope. */
public final class UserFilter extends Filter {
  private final Propagator propagator;
  private final TupleTester trial;
  private final List<IntVar> variables;

  private final @Nullable Event[] events;
  private boolean watchesAnything;
  private Cost cost = Cost.LINEAR;
  private boolean idempotent;
  private BooleanSupplier guardedRun = () -> true;

  /** Wraps the propagator of {@code trial}'s constraint, in a model with these variables. */
  public UserFilter(Propagator propagator, TupleTester trial, List<IntVar> variables) {
    super(trial.scope());
    this.propagator = propagator;
    this.trial = trial;
    this.variables = variables;
    this.events = new Event[scope.length];
  }

  @Override
  public void attach(Store store) {
    Wires wires = new Wires(store);
    propagator.attach(wires);
    wires.open = false;
    GuardedDomains domains =
        new GuardedDomains(store, variables) {
          @Override
          public int idOf(IntVar variable) {
            return scope[trial.positionOf(variable)];
          }
        };
    BooleanSupplier run = () -> propagator.propagate(domains);
    guardedRun = () -> domains.run(run);
  }

  @Override
  public @Nullable Event wakesOn(int position) {
    return watchesAnything ? events[position] : Event.ANY;
  }

  @Override
  public Cost cost() {
    return cost;
  }

  @Override
  public boolean isIdempotent() {
    return idempotent;
  }

  @Override
  public boolean propagate(Store store) {
    return guardedRun.getAsBoolean();
  }

  /** Returns the narrowest event that covers both. */
  private static Event either(@Nullable Event earlier, Event later) {
    if (earlier == null || earlier == later || earlier == Event.FIXED) {
      return later;
    }
    if (later == Event.FIXED) {
      return earlier;
    }
    return earlier == Event.ANY || later == Event.ANY ? Event.ANY : Event.BOUNDS;
  }

  private final class Wires implements Wiring {
    private final Store store;
    private boolean open = true;

    Wires(Store store) {
      this.store = store;
    }

    private void checkOpen() {
      checkState(open, "A propagator may use its Wiring only during attach");
    }

    @Override
    public void watch(IntVar variable, Event event) {
      checkOpen();
      int position = trial.positionOf(variable);
      events[position] = either(events[position], event);
      watchesAnything = true;
    }

    @Override
    public void cost(Cost stated) {
      checkOpen();
      cost = stated;
    }

    @Override
    public void idempotent() {
      checkOpen();
      idempotent = true;
    }

    @Override
    public Reversible reversible(long initialValue) {
      checkOpen();
      int cell = store.allocate(1, initialValue);
      return new Reversible() {
        @Override
        public long get() {
          return store.get(cell);
        }

        @Override
        public void set(long value) {
          store.set(cell, value);
        }
      };
    }
  }

  @Override
  public boolean explain(Reason reason) {
    reason.spend(Meter.USER_CALL);
    return propagator.explain(new UserExplanation(reason, trial));
  }
}
