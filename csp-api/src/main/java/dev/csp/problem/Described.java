package dev.csp.problem;

import static java.util.Objects.requireNonNull;

import dev.csp.model.Assignment;
import dev.csp.model.Model;
import dev.csp.search.Strategy;
import java.util.function.Function;

/** A problem put together from its parts. */
record Described(
    Model model, Question question, Strategy strategy, Function<Assignment, ? extends View> picture)
    implements Problem {
  Described {
    requireNonNull(question);
    requireNonNull(strategy);
    requireNonNull(picture);
  }

  @Override
  public View view(Assignment state) {
    return picture.apply(state);
  }
}
