package dev.csp.lab.compare.report;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.csp.lab.compare.rank.ExperimentResults;
import dev.csp.lab.compare.rank.RankedRow;
import dev.csp.lab.compare.run.BenchmarkInstance;
import dev.csp.lab.compare.run.ExperimentPlan;
import dev.csp.lab.compare.run.SolverConfiguration;
import dev.csp.lab.page.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The results as aligned text. */
public final class TextReport {
  private static final int MOST_SIZES = 12;
  private static final int MOST_DISAGREEMENTS = 20;

  private record Column(String heading, boolean isNumber, Function<RowText, String> text) {}

  private TextReport() {}

  public static String of(ExperimentResults results) {
    ExperimentPlan plan = results.plan();
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(List.of(ReportNotes.subject(plan) + ": " + ReportNotes.effort(plan)));
    paragraphs.add(ranking(results));
    paragraphs.add(growth(results));
    paragraphs.add(ReportNotes.key(results));
    paragraphs.add(ReportNotes.warnings(results));
    paragraphs.add(disagreements(results.disagreements()));
    paragraphs.add(List.of(WinnerSummary.of(results)));
    for (RankedRow row : ReportNotes.recommended(results)) {
      paragraphs.add(
          Stream.concat(Stream.of("// " + row.name()), BuilderCode.of(row, results).lines())
              .toList());
    }
    return paragraphs.stream()
        .filter(lines -> !lines.isEmpty())
        .map(lines -> lines.stream().map(TextReport::printable).collect(joining("\n")))
        .collect(joining("\n\n"));
  }

  private static List<String> disagreements(List<String> all) {
    List<String> lines = new ArrayList<>();
    all.stream()
        .limit(MOST_DISAGREEMENTS)
        .forEach(sentence -> lines.add("DISAGREEMENT! " + sentence));
    if (all.size() > lines.size()) {
      lines.add("And on " + Units.quantity(all.size() - lines.size(), "more instance") + ".");
    }
    return lines;
  }

  private static List<String> ranking(ExperimentResults results) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("#", false, RowText::rank));
    columns.add(new Column("Strategy", false, RowText::name));
    // Elsewhere the name already says who answered.
    if (results.ranked().stream()
        .anyMatch(
            row ->
                row.totals().log().configuration().kind() == SolverConfiguration.Kind.STRATEGY
                    ? !row.totals().bySharedSearch()
                    : !row.totals().solvers().equals(List.of(row.name())))) {
      columns.add(new Column("Answered by", false, RowText::solver));
    }
    if (results.plan().instances().size() == 1) {
      columns.add(new Column("Answer", false, RowText::answer));
    }
    columns.add(new Column("Finished", true, RowText::finished));
    columns.add(new Column("Time", true, RowText::time));
    columns.add(new Column("Spread", true, RowText::spread));
    columns.add(new Column("Decisions", true, RowText::decisions));
    columns.add(new Column("Failures", true, RowText::failures));
    columns.add(new Column("Propagations", true, RowText::propagations));

    List<List<String>> table = new ArrayList<>();
    table.add(columns.stream().map(Column::heading).toList());
    for (RankedRow row : results.rows()) {
      RowText line = RowText.of(row);
      table.add(columns.stream().map(column -> column.text().apply(line)).toList());
    }
    return aligned(table, (int) columns.stream().filter(column -> !column.isNumber()).count());
  }

  private static List<String> growth(ExperimentResults results) {
    List<BenchmarkInstance> sizes = results.instances();
    if (sizes.size() < 2 || sizes.size() > MOST_SIZES || !ReportNotes.isOneFamily(sizes)) {
      return List.of();
    }
    List<List<String>> table = new ArrayList<>();
    table.add(
        headed(
            "Time by size", sizes.stream().map(each -> String.valueOf(each.size().orElseThrow()))));
    for (RankedRow row : results.ranked()) {
      table.add(headed(row.name(), row.totals().instanceScores().stream().map(RowText::time)));
    }
    return aligned(table, 1);
  }

  private static List<String> headed(String heading, Stream<String> cells) {
    return Stream.concat(Stream.of(heading), cells).toList();
  }

  /** Aligns the first {@code words} columns to the left, and the rest to the right. */
  private static List<String> aligned(List<List<String>> table, int words) {
    int[] widths = new int[table.get(0).size()];
    Arrays.setAll(
        widths, i -> table.stream().mapToInt(cells -> width(cells.get(i))).max().orElse(0));
    List<String> lines = new ArrayList<>();
    for (List<String> cells : table) {
      List<String> padded = new ArrayList<>();
      for (int i = 0; i < widths.length; i++) {
        String gap = " ".repeat(widths[i] - width(cells.get(i)));
        padded.add(i < words ? cells.get(i) + gap : gap + cells.get(i));
      }
      lines.add(String.join("  ", padded));
    }
    return lines;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  /** A name must not break a line, or send the terminal a command. */
  private static String printable(String text) {
    return CharMatcher.javaIsoControl().replaceFrom(text, ' ');
  }
}
