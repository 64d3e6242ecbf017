package dev.csp.puzzle;

import dev.csp.model.Assignment;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers by trying every assignment against the constraints' own tests. */
final class BruteForce {
  private BruteForce() {}

  static List<Solution> solutions(Model model, List<Constraint> constraints) {
    List<Solution> found = new ArrayList<>();
    List<IntVar> variables = model.variables();
    visit(
        variables,
        constraints,
        List.of(),
        state -> {
          found.add(Solution.of(variables, variables.stream().mapToInt(state::value).toArray()));
          return true;
        });
    return found;
  }

  static boolean canHold(List<Constraint> constraints) {
    return !visit(mentioned(constraints, List.of()), constraints, List.of(), state -> false);
  }

  /** Returns whether the step follows from what it cites and nothing else. */
  static boolean proves(Step step) {
    List<Atom> atoms = Stream.concat(step.facts().stream(), step.conclusions().stream()).toList();
    return visit(
        mentioned(step.constraints(), atoms),
        step.constraints(),
        step.facts(),
        state -> step.conclusions().stream().allMatch(atom -> atom.isSatisfiedBy(state)));
  }

  private static List<IntVar> mentioned(List<Constraint> constraints, List<Atom> atoms) {
    return Stream.concat(
            atoms.stream().map(Atom::variable),
            constraints.stream().flatMap(it -> it.scope().stream()))
        .distinct()
        .toList();
  }

  /** Returns whether every solution passes. */
  private static boolean visit(
      List<IntVar> variables,
      List<Constraint> constraints,
      List<Atom> facts,
      Predicate<Assignment> test) {
    // Each constraint is tested as soon as its last variable has a value.
    List<List<Predicate<Assignment>>> due = new ArrayList<>();
    IntStream.rangeClosed(0, variables.size()).forEach(depth -> due.add(new ArrayList<>()));
    for (Constraint constraint : constraints) {
      int last = constraint.scope().stream().mapToInt(variables::indexOf).max().orElse(-1);
      due.get(last + 1).add(constraint::isSatisfiedBy);
    }
    facts.forEach(fact -> due.get(variables.indexOf(fact.variable()) + 1).add(fact::isSatisfiedBy));
    int[] values = new int[1 + variables.stream().mapToInt(IntVar::index).max().orElse(0)];
    return visit(variables, 0, values, due, test);
  }

  private static boolean visit(
      List<IntVar> variables,
      int depth,
      int[] values,
      List<List<Predicate<Assignment>>> due,
      Predicate<Assignment> test) {
    Assignment state = x -> values[x.index()];
    for (Predicate<Assignment> condition : due.get(depth)) {
      if (!condition.test(state)) {
        return true;
      }
    }
    if (depth == variables.size()) {
      return test.test(state);
    }
    IntVar next = variables.get(depth);
    for (int i = 0; i < next.domain().size(); i++) {
      values[next.index()] = next.domain().valueAt(i);
      if (!visit(variables, depth + 1, values, due, test)) {
        return false;
      }
    }
    return true;
  }
}
