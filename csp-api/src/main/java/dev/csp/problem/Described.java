package dev.csp.problem;

import static java.util.Objects.requireNonNull;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import dev.csp.search.Strategy;
import java.util.List;
import java.util.function.Function;

/** A problem put together from its parts. */
record Described(
    Model model,
    Question question,
    Strategy strategy,
    Function<Assignment, ? extends View> picture,
    List<Constraint> rules,
    Wording wording)
    implements Problem {
  Described {
    requireNonNull(question);
    requireNonNull(strategy);
    requireNonNull(picture);
    requireNonNull(wording);
    rules = List.copyOf(rules);
  }

  @Override
  public View view(Assignment state) {
    return picture.apply(state);
  }

  @Override
  public String toString() {
    return String.format(
        "Problem{question=%s, variables=%s, constraints=%s}",
        question, model.variables().size(), model.constraints().size());
  }
}
