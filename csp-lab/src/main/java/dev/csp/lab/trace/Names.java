package dev.csp.lab.trace;

import com.google.common.base.CharMatcher;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.problem.GraphView;
import dev.csp.problem.View;
import dev.csp.search.Cause;
import dev.csp.search.Cause.Ground;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** What a page calls a model's variables and constraints. */
final class Names {
  private static final int MAX_LENGTH = 120;
  private static final int MAX_CONSTRAINTS = 4;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final String noun;
  private final IdentityHashMap<Constraint, String> known = new IdentityHashMap<>();

  Names(View view) {
    this.noun = view instanceof GraphView ? "vertex " : "variable ";
  }

  /** A name that is a number gets a noun, since "3 = 1" would be no way to report a choice. */
  String of(IntVar variable) {
    return DIGIT.matchesAllOf(variable.name()) ? noun + variable.name() : variable.name();
  }

  String of(Cause cause) {
    List<Constraint> constraints = cause.constraints();
    List<String> parts = new ArrayList<>();
    for (Constraint shown : constraints.subList(0, Math.min(constraints.size(), MAX_CONSTRAINTS))) {
      parts.add(
          known.computeIfAbsent(shown, it -> "“" + Captions.shorten(of(it), MAX_LENGTH) + "”"));
    }
    if (constraints.size() > MAX_CONSTRAINTS) {
      parts.add(Captions.quantity(constraints.size() - MAX_CONSTRAINTS, "other constraint"));
    }
    // A trace assumes nothing but the clues.
    cause.grounds().forEach(it -> parts.add(it == Ground.ASSUMPTION ? "a clue" : it.toString()));
    return String.join(" with ", parts);
  }

  private String of(Constraint constraint) {
    String text = constraint.toString();
    List<IntVar> scope = constraint.scope();
    if (constraint instanceof Comparison comparison && scope.size() == 2) {
      String relation = " " + comparison.relation() + " ";
      if (text.equals(scope.get(0) + relation + scope.get(1))) {
        return of(scope.get(0)) + relation + of(scope.get(1));
      }
    }
    return text;
  }
}
