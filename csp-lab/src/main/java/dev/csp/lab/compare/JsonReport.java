package dev.csp.lab.compare;

import static java.util.stream.Collectors.joining;

import dev.csp.lab.page.Json;
import dev.csp.lab.page.Units;
import dev.csp.search.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each row as a line of JSON, with the fields that the other commands use. */
final class JsonReport {
  private JsonReport() {}

  static String of(Standings standings) {
    return standings.rows().stream()
        .map(row -> Json.of(fields(row, standings)) + "\n")
        .collect(joining());
  }

  private static Map<String, Object> fields(Standing row, Standings standings) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("strategy", row.name());
    if (row.rank().isPresent()) {
      fields.put("rank", row.rank().getAsInt());
      fields.put("tied", row.isTied());
      List<Cell> cells = row.totals().cells();
      boolean single = standings.plan().instances().size() == 1;
      fields.putAll(single ? answer(cells.get(0).median()) : answer(cells));
      fields.put("solver", String.join(", ", row.solvers()));
      fields.putAll(figures(row.totals()));
      if (!single) {
        fields.put("instances", cells.stream().map(cell -> fields(row, cell)).toList());
      }
    } else {
      fields.put("status", row.thrown().isPresent() ? "invalid" : "unknown");
      row.totals().log().failure().ifPresent(failure -> fields.put("error", failure.toString()));
    }
    if (!standings.disagreements().isEmpty()) {
      fields.put("disagreements", standings.disagreements());
    }
    return fields;
  }

  private static Map<String, Object> fields(Standing row, Cell cell) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("instance", cell.instance().name());
    cell.instance().size().ifPresent(size -> fields.put("size", size));
    fields.putAll(answer(cell.median()));
    fields.put("solver", cell.median().solver());
    fields.putAll(figures(new Totals(row.totals().log(), List.of(cell))));
    return fields;
  }

  static Map<String, Object> answer(Run run) {
    Finding finding = run.finding();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("status", Units.spelling(finding.status()));
    finding.count().ifPresent(count -> fields.put("count", count));
    finding.objective().ifPresent(objective -> fields.put("objective", objective));
    finding.unique().ifPresent(unique -> fields.put("unique", unique));
    fields.put("complete", run.finished());
    if (run.stoppedBy() != null) {
      fields.put("stoppedBy", Units.spelling(run.stoppedBy()));
    }
    return fields;
  }

  private static Map<String, Object> answer(List<Cell> cells) {
    boolean complete = cells.stream().allMatch(Cell::finished);
    List<Status> statuses =
        cells.stream().map(cell -> cell.median().finding().status()).distinct().toList();
    Status finished = statuses.size() == 1 ? statuses.get(0) : Status.SOLVED;
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("status", Units.spelling(complete ? finished : Status.UNKNOWN));
    fields.put("complete", complete);
    return fields;
  }

  private static Map<String, Object> figures(Totals totals) {
    Map<String, Object> statistics = new LinkedHashMap<>();
    statistics.put("decisions", totals.count(Run::decisions));
    statistics.put("failures", totals.count(Run::failures));
    statistics.put("propagations", totals.count(Run::propagations));
    statistics.put("seconds", Units.exact(totals.measuredSeconds()));
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("trials", totals.trials());
    fields.put("finished", totals.trialsFinished());
    fields.put("score", Units.exact(totals.score()));
    fields.put(
        "quartiles",
        List.of(Units.exact(totals.lowerQuartile()), Units.exact(totals.upperQuartile())));
    fields.put("statistics", statistics);
    return fields;
  }
}
