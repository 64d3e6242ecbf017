package dev.csp.lab.compare;

import static java.util.Objects.requireNonNullElse;

import dev.csp.lab.page.Units;
import dev.csp.search.Propagation;
import dev.csp.search.VariableOrder;
import dev.csp.solver.Solver;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The usual rows. Each is named after the command-line options that choose it. */
final class LineUp {
  /** One thread, so that a plug-in has no more of the machine than the search. */
  static final Solver BASE = Solver.builder().threads(1).build();

  private LineUp() {}

  /** Returns rows for the shared search, from the plainest to the default. */
  static List<Entrant> searches(Solver base) {
    Solver search = base.toBuilder().noPlugins().build();
    return List.of(
        row(search, Propagation.BACKTRACKING, VariableOrders.input()),
        row(search, Propagation.FORWARD_CHECKING, VariableOrders.input()),
        row(search, Propagation.FORWARD_CHECKING, VariableOrders.mostConstrainedFirst()),
        row(search, Propagation.FULL, VariableOrders.mostConstrainedFirst()),
        row(search, Propagation.FULL, VariableOrders.domOverWeightedDegree()),
        new Entrant("learning", search.toBuilder().learning(true).build(), Entrant.Kind.STRATEGY),
        new Entrant("default", search, Entrant.Kind.STRATEGY));
  }

  private static Entrant row(Solver search, Propagation level, VariableOrder order) {
    return new Entrant(
        Units.spelling(level) + " + " + order,
        search.toBuilder().propagation(level).variableOrder(order).build(),
        Entrant.Kind.STRATEGY);
  }

  /** Returns rows for the instances' own methods and, if there is a line-up, for plug-ins. */
  static List<Entrant> specialists(
      List<ProblemInstance> instances, Survey survey, @Nullable Solver base) {
    List<Entrant> rows = new ArrayList<>();
    if (base != null && !survey.plugins().isEmpty()) {
      rows.add(new Entrant(String.join(" or ", survey.plugins()), base, Entrant.Kind.PLUGIN));
    }
    instances.stream()
        .flatMap(instance -> instance.method().stream())
        .map(ProblemInstance.Method::name)
        .distinct()
        .forEach(
            name ->
                rows.add(new Entrant(name, requireNonNullElse(base, BASE), Entrant.Kind.METHOD)));
    return rows;
  }
}
