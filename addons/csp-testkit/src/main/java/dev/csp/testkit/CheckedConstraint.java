package dev.csp.testkit;

import dev.csp.model.Constraint;
import dev.csp.testkit.random.RandomChoices;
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
record CheckedConstraint(
    Function<Given, ? extends Constraint> recipe,
    Set<Consistency> claims,
    boolean monotone,
    boolean exact) {

  CheckedConstraint claiming(Set<Consistency> strengths) {
    return new CheckedConstraint(recipe, strengths, monotone, exact);
  }

  CheckedConstraint notMonotone() {
    return new CheckedConstraint(recipe, claims, false, exact);
  }

  CheckedConstraint notExact() {
    return new CheckedConstraint(recipe, claims, monotone, false);
  }

  /** Makes the case that {@code choices} describes, and puts it through every check. */
  Optional<Fault> faultIn(RandomChoices choices) {
    Optional<Case> made = Case.of(recipe, choices);
    try {
      if (made.isPresent()) {
        new RandomSearch(this, made.get(), choices).run();
      }
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(fault);
    }
  }
}
