package dev.csp.lab.compare;

import dev.csp.lab.page.Units;
import java.util.function.ToLongFunction;

/** One row of the ranking as text, for the terminal and the page alike. */
record Line(
    String rank,
    String name,
    String solver,
    String answer,
    String finished,
    String time,
    String spread,
    String decisions,
    String failures,
    String propagations) {
  static final String NONE = "-";

  static Line of(Standing row) {
    if (row.rank().isEmpty()) {
      String state = row.thrown().isPresent() ? "threw" : "not run";
      return new Line(NONE, row.name(), NONE, state, state, NONE, "", NONE, NONE, NONE);
    }
    Totals totals = row.totals();
    return new Line(
        row.rank().getAsInt() + (row.isTied() ? "=" : ""),
        row.name(),
        String.join(", ", row.solvers()),
        totals.cells().get(0).median().finding().toString(),
        Units.number(totals.trialsFinished()) + "/" + Units.number(totals.trials()),
        time(totals),
        totals.spread().map(share -> Units.number(Math.round(100 * share)) + "%").orElse(""),
        count(row, Run::decisions),
        count(row, Run::failures),
        count(row, Run::propagations));
  }

  static String time(Totals totals) {
    if (!totals.finishedAny()) {
      return "limit*";
    }
    return Units.time(totals.score()) + (totals.isPenalised() ? "*" : "");
  }

  static String time(Cell cell) {
    return cell.finished() ? Units.time(cell.score()) : "limit*";
  }

  static String count(Standing row, ToLongFunction<Run> count) {
    return row.totals().bySharedSearch()
        ? Units.number(row.totals().count(count)) + (row.isComplete() ? "" : "+")
        : NONE;
  }
}
