package dev.csp.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.csp.model.Assignment;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.Domains;
import dev.csp.model.Explanation;
import dev.csp.model.IntVar;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import dev.csp.testkit.random.RandomChoices;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The kit catches each kind of fault, and tells it as a small case. */
class BrokenPropagatorsTest {
  @Test
  void pruningTooMuch() {
    assertThat(failure(pruning((it, d) -> d.atMost(it.x, d.max(it.y) - 2L))))
        .startsWith("A solution was lost")
        .contains("decisions   none");
  }

  @Test
  void passingANonSolution() {
    assertThat(failure(pruning((it, d) -> d.atMost(it.x, d.max(it.y)))))
        .startsWith("A non-solution was accepted")
        .contains("fails isSatisfiedBy");
  }

  @Test
  void citingTooLittle() {
    assertThat(failure(explaining(false)))
        .startsWith("An explanation is wrong")
        .contains("was put down to", "passes isSatisfiedBy");
    explaining(true).run();
  }

  private static ConstraintCheck explaining(boolean inFull) {
    return ConstraintCheck.of(
        given ->
            new Below(given) {
              @Override
              public boolean explain(Explanation domains) {
                domains.cite(Atom.ge(x, domains.min(x)));
                if (inFull) {
                  domains.cite(Atom.le(y, domains.max(y)));
                }
                return domains.min(x) >= domains.max(y);
              }
            });
  }

  @Test
  void overflowing() {
    ConstraintCheck check = pruning((it, d) -> d.max(it.y) - d.min(it.x) > 0 && it.propagate(d));
    assertThat(failure(check))
        .startsWith(
"""
A solution was lost: propagation failed despite (a = -2147483646, b = 2147483646), \
which passes isSatisfiedBy
""");
  }

  @Test
  void holdingValuesInAWord() {
    ConstraintCheck check =
        pruning(
            (it, d) ->
                d.min(it.x) < 0
                    ? it.propagate(d)
                    : Long.compareUnsigned(1L << d.min(it.x), 1L << d.max(it.y)) < 0
                        && it.propagate(d));
    assertThat(failure(check)).startsWith("A solution was lost").contains("a in {0}, b in {64}");
  }

  @Test
  void assumingNoHoles() {
    ConstraintCheck check =
        pruning((it, d) -> it.propagate(d) && d.atMost(it.y, d.min(it.y) + d.size(it.y) - 1));
    assertThat(failure(check))
        .isEqualTo(
"""
A solution was lost: propagation ruled out (a = 0, b = 3), which passes isSatisfiedBy
  constraint  a < b
  domains     a in {0}, b in {1, 3}
  decisions   none
  found by    try 6 of seed 0\
""");
  }

  @Test
  void assumingDistinctVariables() {
    ConstraintCheck check =
        pruning(
            (it, d) -> {
              if (!d.atMost(it.x, d.max(it.y) - 1L)) {
                return false;
              }
              int lowest = d.min(it.x);
              // Right unless x is y: the line above has made room.
              if (!d.atLeast(it.y, lowest + 1L)) {
                throw new IllegalStateException("cannot happen");
              }
              return true;
            });
    assertThat(failure(check)).contains("cannot happen", "constraint  a < a");
  }

  @Test
  void beingWeakerThanClaimed() {
    ConstraintCheck oneWay = pruning((it, d) -> d.atMost(it.x, d.max(it.y) - 1L));
    oneWay.run();
    for (Consistency claim : Consistency.values()) {
      assertThat(failure(oneWay.claiming(claim)))
          .contains(claim + " strength would remove b = 0", "a in {0}, b in {0, 1}");
    }
  }

  @Test
  void boundsAreNotDomainStrength() {
    ConstraintCheck sum =
        ConstraintCheck.of(g -> g.intVar().times(2).plus(g.intVar()).eq(g.intVar()));
    assertThat(failure(sum.claiming(Consistency.DOMAIN)))
        .startsWith("The pruning is weaker than claimed")
        .contains("would remove");
  }

  @Test
  void watchingTheWrongEvent() {
    Function<Given, Constraint> recipe =
        g ->
            new Below(g) {
              @Override
              public void attach(Wiring wiring) {
                wiring.watch(x, Wiring.Event.MAX);
                wiring.watch(y, Wiring.Event.MAX);
              }
            };
    assertThat(failure(ConstraintCheck.of(recipe)))
        .startsWith("Propagation stopped early")
        .contains("run again");
  }

  @Test
  void falselyPromisingIdempotence() {
    Function<Given, Constraint> recipe =
        g ->
            new Below(g) {
              @Override
              public void attach(Wiring wiring) {
                wiring.idempotent();
              }
            };
    assertThat(failure(ConstraintCheck.of(recipe)))
        .startsWith("Propagation stopped early")
        .contains("constraint  a < a");
  }

  @Test
  void keepingStateInAField() {
    ConstraintCheck check =
        stateful(
            it ->
                new Propagator() {
                  private boolean entailed;

                  @Override
                  public boolean propagate(Domains domains) {
                    entailed |= domains.max(it.x) < domains.min(it.y);
                    return entailed || it.propagate(domains);
                  }
                });
    assertThat(failure(check)).startsWith("Backtracking left state behind").contains("undo");
  }

  @Test
  void takingTheFirstRunForTheRoot() {
    ConstraintCheck check =
        stateful(
            it ->
                new Propagator() {
                  private long ceiling = Long.MAX_VALUE;

                  @Override
                  public boolean propagate(Domains domains) {
                    if (ceiling == Long.MAX_VALUE) {
                      ceiling = domains.max(it.y);
                    }
                    return domains.atMost(it.x, ceiling) && it.propagate(domains);
                  }
                });
    assertThat(failure(check)).startsWith("Backtracking left state behind").contains("undo");
  }

  @Test
  void neverEnding() {
    CheckedConstraint subject = creeping().subject();
    Random random = new Random(0);
    JqwikSession.run(
        () ->
            assertThat(
                    Stream.generate(() -> subject.faultIn(RandomChoices.random(random)))
                        .limit(200)
                        .flatMap(Optional::stream)
                        .findFirst()
                        .orElseThrow())
                .hasMessageStartingWith("Propagation does not end"));
  }

  @Test
  @Tag("slow")
  void neverEndingEvenOnceTheCaseIsShrunk() {
    assertThat(failure(creeping())).startsWith("Propagation does not end");
  }

  private static ConstraintCheck creeping() {
    return pruning(
        (it, d) -> {
          for (long value = d.max(it.y); value <= d.max(it.x); value++) {
            d.remove(it.x, value);
          }
          return it.propagate(d);
        });
  }

  @Test
  void leavingAVariableOutOfTheScope() {
    Function<Given, Constraint> recipe =
        g ->
            new Below(g) {
              @Override
              public List<IntVar> scope() {
                return List.of(x);
              }
            };
    assertThat(failure(ConstraintCheck.of(recipe))).contains("uses b, which is not in its scope");
  }

  @Test
  void negatingWrongly() {
    Function<Given, Constraint> recipe =
        g ->
            new Below(g) {
              @Override
              public Constraint not() {
                return x.gt(y);
              }
            };
    assertThat(failure(ConstraintCheck.of(recipe)))
        .startsWith("A solution was lost")
        .contains("constraint  a > b");
  }

  @Test
  void judgingAPartialAssignmentTooSoon() {
    Function<Given, Constraint> recipe =
        g ->
            new Below(g) {
              @Override
              public boolean isBrokenBy(Assignment partial) {
                return partial.candidates(x).max() >= partial.candidates(y).min();
              }
            };
    assertThat(failure(ConstraintCheck.of(recipe)))
        .startsWith("A solution was lost: isBrokenBy rejects");
  }

  @Test
  void dependingOnTheFirstRunWithoutSayingSo() {
    ConstraintCheck check =
        stateful(
            it ->
                new Propagator() {
                  private Wiring.Reversible eager;

                  @Override
                  public void attach(Wiring wiring) {
                    eager = wiring.reversible(-1);
                  }

                  @Override
                  public boolean propagate(Domains d) {
                    if (eager.get() < 0) {
                      eager.set(d.isFixed(it.x) ? 1 : 0);
                    }
                    return eager.get() == 1 ? it.propagate(d) : d.min(it.x) < d.max(it.y);
                  }
                });
    assertThat(failure(check)).contains("a new propagator prunes otherwise");
    check.notMonotone().run();
  }

  @Test
  void theSeedDecidesTheCases() {
    ConstraintCheck check = pruning((it, d) -> d.max(it.y) != 64 && it.propagate(d));
    assertThat(failure(check.withSeed(1)))
        .isEqualTo(failure(check.withSeed(1)))
        .endsWith("of seed 1");
    assertThat(failure(check.withSeed(2)).replace("seed 2", "seed 1"))
        .isNotEqualTo(failure(check.withSeed(1)));
  }

  /** Returns the message, having checked that its case is small. */
  private static String failure(ConstraintCheck check) {
    String message = assertThrows(AssertionError.class, check::run).getMessage();
    assertThat(message.lines()).hasSizeLessThan(8).allMatch(line -> line.length() < 130);
    return message;
  }

  /** Checks {@code x < y} with this pruning, woken by every change. */
  private static ConstraintCheck pruning(BiPredicate<Below, Domains> pruning) {
    return stateful(it -> domains -> pruning.test(it, domains));
  }

  private static ConstraintCheck stateful(Function<Below, Propagator> propagator) {
    return ConstraintCheck.of(
        g ->
            new Below(g) {
              @Override
              public Optional<Propagator> newPropagator() {
                return Optional.of(propagator.apply(this));
              }
            });
  }
}
