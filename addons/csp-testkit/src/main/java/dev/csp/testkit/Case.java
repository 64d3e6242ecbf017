package dev.csp.testkit;

import dev.csp.model.Assignment;
import dev.csp.model.BoolVar;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Propagator;
import dev.csp.testkit.random.RandomChoices;
import dev.csp.testkit.random.VariableGenerator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** One constraint in a model of its own, with what it is supposed to mean there. */
final class Case {
  private enum Form {
    PLAIN,
    REIFIED,
    IMPLIED,
    NEGATED
  }

  private static final List<Form> FORMS =
      List.of(
          Form.PLAIN,
          Form.PLAIN,
          Form.PLAIN,
          Form.PLAIN,
          Form.PLAIN,
          Form.REIFIED,
          Form.REIFIED,
          Form.IMPLIED,
          Form.NEGATED);

  /** What the recipe made. */
  final Constraint constraint;

  /** The model as a user would write it. */
  final Model model;

  /** The same model, in which a user's propagator gets no help from its constraint's test. */
  final Model unaided;

  final List<IntVar> variables;
  final List<Domain> cores;
  final boolean strengthApplies;
  private final Constraint posted;
  private final Predicate<Assignment> meaning;

  /** Returns nothing if large values made the recipe refuse its arguments. */
  static Optional<Case> of(Function<Given, ? extends Constraint> recipe, RandomChoices choices) {
    Form form = choices.setting(FORMS);
    VariableGenerator source = new VariableGenerator(choices);
    try {
      return Optional.of(new Case(recipe.apply(new Given(choices, source)), form, source));
    } catch (IllegalArgumentException | ArithmeticException refusal) {
      if (source.pool.isLarge() || hasMargins(source.model.variables(), source.cores)) {
        return Optional.empty();
      }
      throw refusal;
    }
  }

  private Case(Constraint constraint, Form form, VariableGenerator source) {
    this.constraint = constraint;
    if (form == Form.PLAIN) {
      posted = constraint;
      meaning = constraint::isSatisfiedBy;
    } else if (form == Form.NEGATED) {
      posted = constraint.not();
      meaning = values -> !constraint.isSatisfiedBy(values);
    } else {
      BoolVar flag = source.newBool("flag");
      posted = form == Form.REIFIED ? flag.iff(constraint) : flag.implies(constraint);
      meaning =
          values ->
              values.isTrue(flag)
                  ? constraint.isSatisfiedBy(values)
                  : form == Form.IMPLIED || !constraint.isSatisfiedBy(values);
    }
    this.model = source.model;
    this.unaided = model.copy();
    model.add(posted);
    unaided.add(posted.newPropagator().isPresent() ? new PropagatorAlone(posted) : posted);
    this.variables = model.variables();
    this.cores = source.cores;
    this.strengthApplies = form == Form.PLAIN && source.plain;
  }

  /** Returns whether {@code tuple}, which has a value for each variable, is a solution. */
  boolean accepts(int[] tuple) {
    return meaning.test(variable -> tuple[variable.index()]);
  }

  boolean hasMargins() {
    return hasMargins(variables, cores);
  }

  private static boolean hasMargins(List<IntVar> variables, List<Domain> cores) {
    return variables.stream().anyMatch(x -> x.domain().size() > cores.get(x.index()).size());
  }

  @Override
  public String toString() {
    return posted.toString();
  }

  /** The engine backs a propagator with its constraint's test, which would hide its faults. */
  private record PropagatorAlone(Constraint constraint) implements Constraint {
    @Override
    public List<IntVar> scope() {
      return constraint.scope();
    }

    @Override
    public boolean isSatisfiedBy(Assignment values) {
      return true;
    }

    @Override
    public Optional<Propagator> newPropagator() {
      return constraint.newPropagator();
    }

    @Override
    public String toString() {
      return constraint.toString();
    }
  }
}
