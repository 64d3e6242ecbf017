package dev.csp.testkit;

import dev.csp.model.Constraint;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What is being checked: a way to make constraints, and what is promised of them. */
record Subject(
    Function<Given, ? extends Constraint> recipe, Set<Strength> claims, boolean monotone) {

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
