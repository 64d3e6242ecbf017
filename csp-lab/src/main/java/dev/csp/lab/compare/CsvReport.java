package dev.csp.lab.compare;

import dev.csp.lab.page.Units;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/** Every run as a line of CSV. */
final class CsvReport {
  /** All text is quoted, since some spreadsheets also split at semicolons. */
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180
          .builder()
          .setQuoteMode(QuoteMode.NON_NUMERIC)
          .setHeader(
              "strategy",
              "instance",
              "size",
              "seed",
              "solver",
              "status",
              "stoppedBy",
              "count",
              "objective",
              "unique",
              "seconds",
              "decisions",
              "failures",
              "propagations",
              "error")
          .get();

  private static final Pattern FORMULA =
      Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}\\p{C}]*[-=+@\uff0d\uff1d\uff0b\uff20]");

  private CsvReport() {}

  static String of(Standings standings) {
    StringBuilder out = new StringBuilder();
    try (CSVPrinter csv = FORMAT.print(out)) {
      for (Standing row : standings.rows()) {
        Log log = row.totals().log();
        for (ProblemInstance instance : standings.plan().instances()) {
          for (Run run : log.runsOn(instance)) {
            print(csv, row, instance, run.seed(), fields(run));
          }
        }
        if (log.failure().isPresent()) {
          Log.Failure failure = log.failure().get();
          print(
              csv,
              row,
              failure.instance(),
              failure.seed(),
              Map.of("status", "invalid", "error", failure.cause().toString()));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  private static Map<String, Object> fields(Run run) {
    Map<String, Object> fields = JsonReport.answer(run);
    fields.put("solver", run.solver());
    fields.put("seconds", Units.exact(run.seconds()));
    fields.put("decisions", run.decisions());
    fields.put("failures", run.failures());
    fields.put("propagations", run.propagations());
    return fields;
  }

  private static void print(
      CSVPrinter csv,
      Standing row,
      ProblemInstance instance,
      long seed,
      Map<String, Object> outcome)
      throws IOException {
    Map<String, Object> fields = new HashMap<>(outcome);
    fields.put("strategy", row.name());
    fields.put("instance", instance.name());
    instance.size().ifPresent(size -> fields.put("size", size));
    fields.put("seed", seed);
    for (String column : FORMAT.getHeader()) {
      Object value = fields.get(column);
      csv.print(
          value instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : value);
    }
    csv.println();
  }
}
