package dev.csp.examples.planning;

import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.constraints.Constraints.forWindows;
import static dev.csp.constraints.Constraints.regular;
import static dev.csp.examples.planning.Rostering.Shift.EARLY;
import static dev.csp.examples.planning.Rostering.Shift.LATE;
import static dev.csp.examples.planning.Rostering.Shift.NIGHT;
import static dev.csp.examples.planning.Rostering.Shift.OFF;
import static dev.csp.model.Expressions.count;

import dev.csp.constraints.Automaton;
import dev.csp.model.Grid;
import dev.csp.model.Model;
import dev.csp.model.Var;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Staffs a ward for a fortnight, with a row for each nurse and a column for each day. */
public final class Rostering {
  enum Shift {
    EARLY,
    LATE,
    NIGHT,
    OFF
  }

  private static final int NURSES = 7;
  private static final int DAYS = 14;

  /** Nights come two or three in a row and then a day off, and no early follows a late. */
  private static final Automaton<Shift> RHYTHM =
      Automaton.<Shift>startingAt("fresh")
          .move("fresh", OFF, "fresh")
          .move("fresh", EARLY, "fresh")
          .move("fresh", LATE, "up late")
          .move("fresh", NIGHT, "one night")
          .move("up late", OFF, "fresh")
          .move("up late", LATE, "up late")
          .move("up late", NIGHT, "one night")
          .move("one night", NIGHT, "two nights")
          .move("two nights", NIGHT, "three nights")
          .move("two nights", OFF, "fresh")
          .move("three nights", OFF, "fresh")
          .accept("fresh", "up late", "two nights", "three nights")
          .build();

  private Rostering() {}

  public static Problem problem() {
    Model model = new Model();
    Grid<Var<Shift>> roster = model.grid("shift", NURSES, DAYS, EnumSet.allOf(Shift.class));
    for (List<Var<Shift>> day : roster.columns()) {
      model.add(cardinality(day, Map.of(EARLY, 2, LATE, 2, NIGHT, 1, OFF, 2)));
    }
    for (List<Var<Shift>> nurse : roster.rows()) {
      model.add(regular(nurse, RHYTHM));
      model.add(forWindows(nurse, 5, days -> count(days, OFF).ge(1)));
      model.add(count(nurse, OFF).eq(4));
      model.add(count(nurse, NIGHT).le(3));
    }
    model.add("leave", forAll(roster.row(0).subList(4, 7), shift -> shift.eq(OFF)));

    return Problem.of(model).withView(state -> GridView.of(roster, state).withBlocks(NURSES, 7));
  }
}
