package dev.csp.flatzinc;

import dev.csp.constraints.Constraints;
import dev.csp.model.BoolVar;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The model's terms for the file's variables and literals. */
final class Variables {
  static final Constraint TRUE = Constraints.and();
  static final Constraint FALSE = Constraints.or();

  private final @Nullable IntExpr[] terms;
  private final Map<Long, IntExpr> constants = new HashMap<>();
  private final Map<Domain, Domain> domains = new HashMap<>();

  /** Adds the variables to {@code model}: first the user's, then those that were introduced. */
  Variables(List<Unknown> unknowns, Model model) {
    this.terms = new IntExpr[unknowns.size()];
    for (boolean introduced : new boolean[] {false, true}) {
      for (Unknown x : unknowns) {
        if (x.introduced == introduced && x.parent == null) {
          terms[x.index] = newTerm(x, model);
        }
      }
    }
  }

  private IntExpr newTerm(Unknown x, Model model) {
    if (x.values.min == x.values.max) {
      return constant(x.values.min);
    }
    return x.values.min == 0 && x.values.max == 1
        ? model.boolVar(x.name)
        : model.intVar(x.name, domains.computeIfAbsent(x.values.toDomain(), first -> first));
  }

  private IntExpr constant(long value) {
    return constants.computeIfAbsent(value, Expressions::constant);
  }

  /** Returns the term for a variable or a literal. */
  IntExpr termOf(Expr scalar) {
    if (!(scalar instanceof Unknown x)) {
      return constant(((Expr.Literal) scalar).value());
    }
    IntExpr term = terms[x.index];
    if (term == null) {
      term = termOf(x.root()).times(x.sign).plus(x.offset);
      terms[x.index] = term;
    }
    return term;
  }

  /** Returns the constraint that a Boolean variable or literal is true. */
  Constraint truthOf(Expr scalar) {
    IntExpr term = termOf(scalar);
    if (term instanceof BoolVar variable) {
      return variable;
    }
    if (term.lowerBound() == term.upperBound()) {
      return term.lowerBound() == 1 ? TRUE : FALSE;
    }
    return term.linear().term(0) instanceof BoolVar negated ? negated.not() : term.eq(1);
  }

  /** Returns the constraint that {@code truth} says whether {@code condition} holds. */
  static Constraint iff(Constraint truth, Constraint condition) {
    if (truth.equals(TRUE)) {
      return condition;
    }
    return truth.equals(FALSE) ? condition.not() : truth.iff(condition);
  }
}
