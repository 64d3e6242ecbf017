package dev.csp.testkit;

import dev.csp.model.Constraint;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What is being checked: a way to make constraints, and what is promised of them.
 *
 * @param recipe makes one constraint
 * @param claims how much it prunes
 * @param monotone whether a fixpoint depends on the domains alone
 * @param exact whether its propagator rejects every non-solution by itself
 */
record Subject(
    Function<Given, ? extends Constraint> recipe,
    Set<Consistency> claims,
    boolean monotone,
    boolean exact) {

  Subject claiming(Set<Consistency> strengths) {
    return new Subject(recipe, strengths, monotone, exact);
  }

  Subject notMonotone() {
    return new Subject(recipe, claims, false, exact);
  }

  Subject notExact() {
    return new Subject(recipe, claims, monotone, false);
  }

  /** Makes the case that {@code script} describes, and puts it through every check. */
  Optional<Fault> faultIn(Script script) {
    Optional<Case> made = Case.of(recipe, script);
    try {
      if (made.isPresent()) {
        new Search(this, made.get(), script).run();
      }
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(fault);
    }
  }
}
