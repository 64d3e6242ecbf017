package dev.csp.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.csp.model.Constraint;
import dev.csp.testkit.random.RandomChoices;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.sessions.JqwikSession;

/**
 * Checks a constraint's propagator against the constraint's own test, on many small random cases.
 *
 * <pre>{@code
 * ConstraintCheck.of(given -> new Apart(given.intVar(), given.intVar(), given.number(0, 3)))
 *     .claiming(Consistency.BOUNDS)
 *     .run();
 * }</pre>
 *
 * <p>Each case is searched to the end, as it stands, negated or reified, and compared with brute
 * force. No solution may be lost or invented, propagation must end at a fixpoint, and backtracking
 * must restore all state. A check is immutable, and gives the same result on every run.
 */
public final class ConstraintCheck {
  private final CheckedConstraint subject;
  private final long seed;
  private final int tries;

  private ConstraintCheck(CheckedConstraint subject, long seed, int tries) {
    checkArgument(tries > 0, "A check needs at least one try, not %s", tries);
    this.subject = subject;
    this.seed = seed;
    this.tries = tries;
  }

  /**
   * Returns a check of the constraints that {@code recipe} makes. The recipe must take all its
   * variables and random choices from its argument, so that a failure can be repeated and shrunk.
   */
  public static ConstraintCheck of(Function<Given, ? extends Constraint> recipe) {
    return new ConstraintCheck(
        new CheckedConstraint(
            requireNonNull(recipe), Set.of(), /* monotone= */ true, /* exact= */ true),
        0,
        200);
  }

  /**
   * Returns this check with these claims about pruning, in place of any earlier ones. They are
   * tested where the constraint is added as it stands, and {@link Given} has supplied no repeated
   * variable and no expression but a constant.
   */
  public ConstraintCheck claiming(Consistency... levels) {
    Set<Consistency> claims = Sets.immutableEnumSet(List.of(levels));
    return new ConstraintCheck(subject.claiming(claims), seed, tries);
  }

  /**
   * Returns this check for a propagator whose pruning rightly depends on how a state was reached,
   * or that chooses to sleep through changes. Its fixpoints are then not compared.
   */
  public ConstraintCheck notMonotone() {
    return new ConstraintCheck(subject.notMonotone(), seed, tries);
  }

  /**
   * Returns this check for a propagator that means to let some non-solutions through, and leaves
   * them to the constraint's test, which a solver always runs beside it.
   */
  public ConstraintCheck backedByTest() {
    return new ConstraintCheck(subject.notExact(), seed, tries);
  }

  /**
   * Returns this check with another seed. The default is 0, and the system property {@code
   * csp.seed} overrides either.
   */
  public ConstraintCheck withSeed(long value) {
    return new ConstraintCheck(subject, value, tries);
  }

  /**
   * Returns this check with another number of cases. The default is 200, and the system property
   * {@code csp.tries} overrides either.
   *
   * @throws IllegalArgumentException if {@code count} is less than 1
   */
  public ConstraintCheck withTries(int count) {
    return new ConstraintCheck(subject, seed, count);
  }

  /**
   * Runs the check.
   *
   * @throws AssertionError describing the smallest failing case found
   */
  public void run() {
    ConstraintCheck configured =
        withSeed(Long.getLong("csp.seed", seed)).withTries(Integer.getInteger("csp.tries", tries));
    // jqwik's generators need a session, which is already there inside a jqwik property.
    if (JqwikSession.isActive()) {
      configured.tryAll();
    } else {
      JqwikSession.run(configured::tryAll);
    }
  }

  private void tryAll() {
    Random random = new Random(seed);
    for (int attempt = 1; attempt <= tries; attempt++) {
      RandomChoices choices = RandomChoices.random(random);
      Optional<Fault> fault = subject.faultIn(choices);
      if (fault.isPresent()) {
        Fault smallest = CaseShrinker.shrink(subject, choices, fault.get());
        throw new AssertionError(
            smallest.getMessage() + "\n  found by    try " + attempt + " of seed " + seed,
            smallest.getCause());
      }
    }
  }

  CheckedConstraint subject() {
    return subject;
  }
}
