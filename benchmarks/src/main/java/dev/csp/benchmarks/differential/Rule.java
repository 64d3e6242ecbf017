package dev.csp.benchmarks.differential;

import com.google.common.collect.Lists;
import dev.csp.model.Constraint;
import java.util.List;
import java.util.function.Function;

/** A constraint, and how to say the same to Choco. */
record Rule(Constraint ours, Function<Peer, org.chocosolver.solver.constraints.Constraint> theirs) {
  static List<Constraint> ours(List<Rule> rules) {
    return Lists.transform(rules, Rule::ours);
  }

  Rule not() {
    return new Rule(ours.not(), peer -> peer.model.arithm(peer.truth(this), "=", 0));
  }

  Term asInt() {
    return new Term(ours.asInt(), peer -> peer.truth(this));
  }
}
