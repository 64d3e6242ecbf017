package dev.csp.flatzinc.translate;

import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.PredicateCall;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The variables that FlatZinc needs and a model does not, because there a Boolean is an integer
 * already, and can be negated in place. Each maps to the Boolean that it is a view of.
 */
final class BooleanViews {
  final Map<DeclaredVariable, DeclaredVariable> casts = new HashMap<>();
  final Map<DeclaredVariable, DeclaredVariable> negations = new HashMap<>();

  /** These stay variables, for the search to branch on or for a negation to refer to. */
  private final Set<DeclaredVariable> kept = new HashSet<>();

  /** Takes the constraints that only define a view out of {@code calls}. */
  BooleanViews(Collection<PredicateCall> calls) {
    calls.removeIf(call -> call.name().equals("bool2int") && isView(call, false));
    calls.removeIf(call -> call.name().equals("bool_not") && isView(call, true));
  }

  private boolean isView(PredicateCall call, boolean negated) {
    if (!(call.scalar(0) instanceof DeclaredVariable base
        && call.scalar(1) instanceof DeclaredVariable view
        && base.isBoolean
        && view.isBoolean == negated
        && view.values.isSupported()
        && view.values.containsAll(0, 1))) {
      return false;
    }
    if (negated || view.searched) {
      kept.add(base);
    }
    return negated
        ? !view.searched
            && !kept.contains(view)
            && !negations.containsKey(base)
            && negations.putIfAbsent(view, base) == null
        : casts.putIfAbsent(view, base) == null;
  }
}
