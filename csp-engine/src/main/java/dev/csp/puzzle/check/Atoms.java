package dev.csp.puzzle.check;

import static dev.csp.model.Expressions.constant;

import dev.csp.engine.store.Store;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import java.util.List;

/** Atoms beside constraints and stores. */
public final class Atoms {
  private Atoms() {}

  /** Returns the atom for any relation, the strict ones included. */
  static Atom of(IntVar x, Relation relation, int value) {
    return switch (relation) {
      case LT -> Atom.le(x, value - 1);
      case GT -> Atom.ge(x, value + 1);
      case EQ, NE, LE, GE -> new Atom(x, relation, value);
    };
  }

  /** Returns the negation; for a variable with two values, as the other one. */
  public static Atom opposite(Atom atom) {
    Domain domain = atom.variable().domain();
    if (atom.relation() == Relation.EQ && domain.size() == 2 && domain.contains(atom.value())) {
      return Atom.eq(atom.variable(), atom.value() == domain.min() ? domain.max() : domain.min());
    }
    return of(atom.variable(), atom.relation().negate(), atom.value());
  }

  public static boolean isEntailed(Atom atom, Store store) {
    return store.entails(atom.variable().index(), atom.relation(), atom.value());
  }

  /** Imposes atoms that are known to be consistent. */
  public static void impose(List<Atom> atoms, Store store) {
    atoms.forEach(atom -> store.impose(atom.variable().index(), atom.relation(), atom.value()));
  }

  public static int[] remaining(IntVar variable, Store store) {
    int x = variable.index();
    int[] values = new int[Math.toIntExact(store.size(x))];
    values[0] = store.min(x);
    for (int i = 1; i < values.length; i++) {
      values[i] = store.next(x, values[i - 1]);
    }
    return values;
  }

  public static Constraint asConstraint(Atom atom) {
    return atom.variable().is(atom.relation(), constant(atom.value()));
  }
}
