package dev.csp.puzzle;

import dev.csp.engine.limit.Stopped;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.puzzle.check.SearchOracle;
import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The values that all of a puzzle's solutions have in common. */
public final class SharedValues implements Answer {
  private final Status status;
  private final Report report;
  private final PartialAssignment values;

  private SharedValues(Status status, Report report, PartialAssignment values) {
    this.status = status;
    this.report = report;
    this.values = values;
  }

  static SharedValues find(Model model, SearchOracle oracle) {
    Map<IntVar, Integer> shared = new LinkedHashMap<>();
    Status status = Status.UNKNOWN;
    try {
      SearchOracle.Searches searches = oracle.prepare(model);
      Result first = searches.solve(List.of());
      status = first.status();
      first.solution().ifPresent(found -> collect(found, searches, shared));
    } catch (Stopped stopped) {
      oracle.note(stopped);
    }
    return new SharedValues(status, oracle.report(), PartialAssignment.of(shared));
  }

  private static void collect(
      Solution first, SearchOracle.Searches searches, Map<IntVar, Integer> shared) {
    Set<IntVar> open = new LinkedHashSet<>(first.variables());
    List<Atom> proved = new ArrayList<>();
    while (!open.isEmpty()) {
      IntVar variable = open.iterator().next();
      int value = first.value(variable);
      List<Atom> otherwise = new ArrayList<>(proved);
      otherwise.add(Atom.ne(variable, value));
      Result other = searches.solve(otherwise);
      open.remove(variable);
      other.solution().ifPresent(found -> open.removeIf(x -> found.value(x) != first.value(x)));
      if (other.status() == Status.UNSATISFIABLE) {
        shared.put(variable, value);
        proved.add(Atom.eq(variable, value));
      }
    }
  }

  /**
   * Returns the values, which are none if there is no solution. After a limit, each is still proved
   * but others may be missing.
   */
  public PartialAssignment values() {
    return values;
  }

  /** Returns whether the puzzle has a solution. */
  @Override
  public Status status() {
    return status;
  }

  @Override
  public Report report() {
    return report;
  }

  @Override
  public String toString() {
    return values + (isComplete() ? "" : " (there may be more)");
  }
}
