package dev.csp.puzzle.check;

import dev.csp.constraints.AllDifferent;
import dev.csp.model.Atom;
import dev.csp.model.BoolVar;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import dev.csp.model.Logic;
import dev.csp.model.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A constraint as one of a puzzle's rules or clues. Two statements are equal only if they are the
 * same object, since a model may state a constraint twice.
 */
public final class Statement {
  public final Constraint constraint;

  /** The atoms that together say the same, or none. Atoms can be assumed without compiling. */
  public final List<Atom> atoms;

  Statement(Constraint constraint) {
    this.constraint = constraint;
    this.atoms = atomsOf(constraint.definition());
  }

  public static List<Statement> of(List<? extends Constraint> constraints) {
    return constraints.stream().map(Statement::new).toList();
  }

  public static List<Constraint> constraints(List<Statement> statements) {
    return statements.stream().map(statement -> statement.constraint).toList();
  }

  public static List<Statement> without(List<Statement> all, List<Statement> some) {
    Set<Statement> gone = Set.copyOf(some);
    return all.stream().filter(statement -> !gone.contains(statement)).toList();
  }

  /** Returns the terms that {@code constraint} keeps apart, or none if it is of another kind. */
  public static List<IntExpr> termsKeptApart(Constraint constraint) {
    if (constraint instanceof Comparison comparison && comparison.relation() == Relation.NE) {
      return List.of(comparison.left(), comparison.right());
    }
    return constraint instanceof AllDifferent allDifferent ? allDifferent.terms() : List.of();
  }

  public boolean isAtomic() {
    return !atoms.isEmpty();
  }

  private static List<Atom> atomsOf(Constraint constraint) {
    if (constraint instanceof Comparison comparison) {
      return atomsOf(comparison);
    }
    if (constraint instanceof BoolVar variable) {
      return List.of(Atom.eq(variable, 1));
    }
    if (!(constraint instanceof Logic logic)) {
      return List.of();
    }
    if (logic.connective() == Logic.Connective.NOT
        && logic.operands().get(0) instanceof BoolVar variable) {
      return List.of(Atom.eq(variable, 0));
    }
    List<Atom> all = new ArrayList<>();
    if (logic.connective() == Logic.Connective.AND) {
      for (Constraint operand : logic.operands()) {
        List<Atom> atoms = atomsOf(operand.definition());
        if (atoms.isEmpty()) {
          return List.of();
        }
        all.addAll(atoms);
      }
    }
    return all;
  }

  private static List<Atom> atomsOf(Comparison comparison) {
    Linear difference = comparison.difference();
    if (!difference.isShiftedVariable() || Math.abs(difference.constant()) >= Domain.MAX_VALUE) {
      return List.of();
    }
    IntVar x = (IntVar) difference.term(0);
    int value = (int) -difference.constant();
    return List.of(Atoms.of(x, comparison.relation(), value));
  }
}
