package dev.csp.problem;

import static java.util.Objects.requireNonNull;

import dev.csp.model.Assignment;
import dev.csp.model.Model;
import dev.csp.search.Strategy;
import java.util.function.Function;

/**
 * A model, what is asked of it, and how to show its state in the user's terms.
 *
 * <pre>{@code
 * Problem square =
 *     Problem.of(model)
 *         .withQuestion(Question.uniqueness())
 *         .withView(state -> GridView.of(cells, state));
 * }</pre>
 */
@FunctionalInterface
public interface Problem {
  /** Returns the problem of finding one solution of {@code model}. */
  static Problem of(Model model) {
    requireNonNull(model);
    return () -> model;
  }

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

  /** Returns a problem that shares this one's model but asks {@code question}. */
  default Problem withQuestion(Question question) {
    return new Described(model(), question, strategy(), this::view);
  }

  /** Returns a problem that shares this one's model but is suited by {@code strategy}. */
  default Problem withStrategy(Strategy strategy) {
    return new Described(model(), question(), strategy, this::view);
  }

  /** Returns a problem that shares this one's model but shows a state with {@code picture}. */
  default Problem withView(Function<Assignment, ? extends View> picture) {
    return new Described(model(), question(), strategy(), picture);
  }
}
