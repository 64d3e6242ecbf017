package dev.csp.benchmarks.differential;

import com.google.common.collect.Lists;
import dev.csp.model.Constraint;
import java.util.List;
import java.util.function.Function;

/** A constraint, and how to say the same to Choco. */
record PairedConstraint(
    Constraint ours,
    Function<ChocoTranslation, org.chocosolver.solver.constraints.Constraint> theirs) {
  static List<Constraint> ours(List<PairedConstraint> rules) {
    return Lists.transform(rules, PairedConstraint::ours);
  }

  PairedConstraint not() {
    return new PairedConstraint(
        ours.not(), translation -> translation.model.arithm(translation.truth(this), "=", 0));
  }

  PairedExpression asInt() {
    return new PairedExpression(ours.asInt(), translation -> translation.truth(this));
  }
}
