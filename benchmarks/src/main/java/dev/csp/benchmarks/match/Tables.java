package dev.csp.benchmarks.match;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the rows of a race as Markdown. */
public final class Tables {
  private Tables() {}

  public static void heading(
      PrintStream out, String title, String name, Duration limit, String settings) {
    String paragraph = settings.strip().replace('\n', ' ');
    out.printf(
        Locale.ROOT,
        "%n### %s (`%s`)%n%nOne thread, and at most %s s for each instance, which includes building its model. %s%n",
        title,
        name,
        BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString(),
        paragraph);
  }

  /** Starts a table whose first column holds names, and whose others hold figures. */
  public static void header(PrintStream out, List<String> columns) {
    out.println();
    line(out, columns);
    out.println("|---|" + "---:|".repeat(columns.size() - 1));
  }

  public static void line(PrintStream out, List<?> cells) {
    out.println(cells.stream().map(Object::toString).collect(joining(" | ", "| ", " |")));
  }

  /** Prints each side's answer, time and failures on each instance. */
  public static void instances(PrintStream out, List<Row> rows) {
    if (rows.isEmpty()) {
      return;
    }
    List<String> columns = new ArrayList<>(List.of("Instance", "Known"));
    sides(rows).forEach(side -> columns.addAll(List.of(side, "Seconds", "Failures")));
    header(out, columns);
    for (Row row : rows) {
      List<Object> cells = new ArrayList<>(List.of(name(row), row.instance().known()));
      for (Score score : row.scores().values()) {
        cells.addAll(List.of(score.answer(), seconds(score.seconds()), count(score.failures())));
      }
      line(out, cells);
    }
  }

  /** Prints for each side how many minima it proved, how many it reached, and its time. */
  public static void minimisationTotals(PrintStream out, List<Row> rows) {
    header(out, List.of("Side", "Proved", "At the best known", "Seconds"));
    for (String side : sides(rows)) {
      long atBest = rows.stream().filter(row -> row.isAtBestKnown(side)).count();
      line(
          out,
          List.of(
              side, settled(rows, side), atBest + " of " + rows.size(), totalSeconds(rows, side)));
    }
  }

  public static List<String> sides(List<Row> rows) {
    return rows.stream().flatMap(row -> row.scores().keySet().stream()).distinct().toList();
  }

  public static String settled(List<Row> rows, String side) {
    return rows.stream().filter(row -> row.of(side).answer().isSettled()).count()
        + " of "
        + rows.size();
  }

  public static String totalSeconds(List<Row> rows, String side) {
    return seconds(rows.stream().mapToDouble(row -> row.of(side).seconds()).sum());
  }

  public static String name(Row row) {
    return row.instance().name() + (row.isAgreed() ? "" : " DISAGREES");
  }

  public static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
