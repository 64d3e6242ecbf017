package dev.csp.testkit;

import static dev.csp.testkit.Consistency.BOUNDS;
import static dev.csp.testkit.Consistency.DOMAIN;
import static dev.csp.testkit.Consistency.VALUE;

import dev.csp.model.Domains;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import java.util.Optional;

/** Propagators that users write, which the kit must pass. */
class UserCasesTest extends Cases {
  final ConstraintCheck apart =
      check(g -> new Apart(g.intVar(), g.intVar(), g.number(0, 3))).claiming(DOMAIN);
  final ConstraintCheck watchingFewEvents = check(Below::new).claiming(VALUE, BOUNDS, DOMAIN);
  final ConstraintCheck named = check(g -> new Below(g).named("below")).claiming(DOMAIN);
  final ConstraintCheck withReversibleState = check(SleepsOnceTrue::new).claiming(DOMAIN);
  final ConstraintCheck leavingAllToTheTest =
      check(
              g ->
                  new Below(g) {
                    @Override
                    public boolean propagate(Domains domains) {
                      return true;
                    }
                  })
          .backedByTest();
  final ConstraintCheck choosingToSleep =
      check(
              g ->
                  new Below(g) {
                    @Override
                    public void attach(Wiring wiring) {
                      wiring.watch(x, Wiring.Event.FIXED);
                      wiring.watch(y, Wiring.Event.FIXED);
                    }
                  })
          .notMonotone()
          .claiming(VALUE);

  private static final class SleepsOnceTrue extends Below {
    SleepsOnceTrue(Given given) {
      super(given);
    }

    @Override
    public Optional<Propagator> newPropagator() {
      return Optional.of(
          new Propagator() {
            private Wiring.Reversible entailed;

            @Override
            public void attach(Wiring wiring) {
              entailed = wiring.reversible(0);
            }

            @Override
            public boolean propagate(Domains domains) {
              if (domains.max(x) < domains.min(y)) {
                entailed.set(1);
              }
              return entailed.get() == 1 || SleepsOnceTrue.this.propagate(domains);
            }
          });
    }
  }
}
