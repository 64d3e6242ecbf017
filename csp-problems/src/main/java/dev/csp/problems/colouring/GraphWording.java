package dev.csp.problems.colouring;

import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.problem.Wording;
import java.util.List;

/** Explains a colouring model, whose first variables are its {@code vertices}, as a graph. */
record GraphWording(int vertices) implements Wording {
  @Override
  public String value(IntVar variable, int value) {
    return isVertex(variable) ? "colour " + value : Wording.super.value(variable, value);
  }

  @Override
  public String constraint(Constraint constraint) {
    List<IntVar> ends = ends(constraint);
    if (!ends.isEmpty()) {
      return ends.get(0) + " is joined to " + ends.get(1);
    }
    boolean noColours =
        constraint instanceof Comparison bound
            && isVertex(bound.left())
            && bound.relation() == Relation.LE
            && bound.right().upperBound() == 0;
    return noColours ? constraint.scope().get(0) + " needs a colour" : constraint.toString();
  }

  @Override
  public String conflict(List<Constraint> constraints) {
    if (constraints.isEmpty() || constraints.stream().anyMatch(it -> ends(it).isEmpty())) {
      return Wording.super.conflict(constraints);
    }
    List<IntVar> used = constraints.stream().flatMap(it -> ends(it).stream()).distinct().toList();
    if (used.size() == 1) {
      return "A vertex that is joined to itself can have no colour";
    }
    return "This subgraph of %s vertices and %s %s needs at least %s colours"
        .formatted(
            used.size(),
            constraints.size(),
            constraints.size() == 1 ? "edge" : "edges",
            used.get(0).domain().size() + 1);
  }

  /** Returns the two ends of an edge, or nothing for another constraint. */
  private List<IntVar> ends(Constraint constraint) {
    return constraint instanceof Comparison edge
            && edge.relation() == Relation.NE
            && isVertex(edge.left())
            && isVertex(edge.right())
        ? List.of((IntVar) edge.left(), (IntVar) edge.right())
        : List.of();
  }

  private boolean isVertex(IntExpr term) {
    return term instanceof IntVar variable && variable.index() < vertices;
  }
}
