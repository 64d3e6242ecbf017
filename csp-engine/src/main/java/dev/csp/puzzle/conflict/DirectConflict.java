package dev.csp.puzzle.conflict;

import com.google.common.collect.Maps;
import dev.csp.model.Assignment;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import dev.csp.model.Relation;
import dev.csp.puzzle.check.DeletionMinimiser;
import dev.csp.puzzle.check.SearchOracle;
import dev.csp.puzzle.check.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks for clues whose clash shows without any reasoning, which is the conflict to report. */
final class DirectConflict {
  private DirectConflict() {}

  /** Returns clues that contradict one another or break a rule as they stand, or else none. */
  static List<Statement> find(List<Statement> rules, List<Statement> clues, SearchOracle oracle) {
    List<Statement> atomic = clues.stream().filter(Statement::isAtomic).toList();
    Map<IntVar, Atom> values = valuesIn(atomic);
    for (Statement clue : atomic) {
      for (Atom atom : clue.atoms) {
        Atom value = values.get(atom.variable());
        if (value != null && !atom.relation().holds(value.value(), atom.value())) {
          return atomic.stream().filter(it -> it.equals(clue) || it.atoms.contains(value)).toList();
        }
      }
    }
    List<Statement> broken = firstBroken(rules, atomic, oracle);
    if (broken.isEmpty()) {
      return List.of();
    }
    Constraint rule = broken.get(0).constraint;
    return DeletionMinimiser.shrink(atomic, rest -> rule.isBrokenBy(stateOf(valuesIn(rest))));
  }

  /** Returns the first rule that the clues break as they stand, or none. */
  static List<Statement> firstBroken(
      List<Statement> rules, List<Statement> clues, SearchOracle oracle) {
    Assignment state = stateOf(valuesIn(clues));
    for (Statement rule : clues.isEmpty() ? List.<Statement>of() : rules) {
      oracle.check();
      if (rule.constraint.isBrokenBy(state)) {
        return List.of(rule);
      }
    }
    return List.of();
  }

  private static Map<IntVar, Atom> valuesIn(List<Statement> clues) {
    Map<IntVar, Atom> values = new HashMap<>();
    for (Statement clue : clues) {
      for (Atom atom : clue.atoms) {
        if (atom.relation() == Relation.EQ && atom.variable().domain().contains(atom.value())) {
          values.put(atom.variable(), atom);
        }
      }
    }
    return values;
  }

  private static Assignment stateOf(Map<IntVar, Atom> values) {
    return PartialAssignment.of(Maps.transformValues(values, Atom::value));
  }
}
