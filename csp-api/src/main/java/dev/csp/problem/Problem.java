package dev.csp.problem;

import dev.csp.model.Assignment;
import dev.csp.model.Model;
import dev.csp.search.Strategy;

/** A model, what is asked of it, and how to show its state in the user's terms. */
@FunctionalInterface
public interface Problem {
  /** Returns the model: the same object each time. */
  Model model();

  /** Returns what is asked. The default is one solution. */
  default Question question() {
    return Question.find();
  }

  /** Returns the strategy that suits this problem, for whatever the user leaves open. */
  default Strategy strategy() {
    return Strategy.open();
  }

  /** Shows a full or partial assignment. The default lists each variable's values. */
  default View view(Assignment state) {
    return DomainsView.of(model().variables(), state);
  }
}
