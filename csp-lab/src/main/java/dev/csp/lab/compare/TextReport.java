package dev.csp.lab.compare;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.csp.lab.page.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The standings as aligned text. */
final class TextReport {
  private static final int MOST_SIZES = 12;
  private static final int MOST_DISAGREEMENTS = 20;

  private record Column(String heading, boolean isNumber, Function<Line, String> text) {}

  private TextReport() {}

  static String of(Standings standings) {
    Plan plan = standings.plan();
    List<List<String>> paragraphs = new ArrayList<>();
    paragraphs.add(List.of(Notes.subject(plan) + ": " + Notes.effort(plan)));
    paragraphs.add(ranking(standings));
    paragraphs.add(growth(standings));
    paragraphs.add(Notes.key(standings));
    paragraphs.add(Notes.warnings(standings));
    paragraphs.add(disagreements(standings.disagreements()));
    paragraphs.add(List.of(standings.summary()));
    for (Standing row : Notes.recommended(standings)) {
      paragraphs.add(Stream.concat(Stream.of("// " + row.name()), row.code().lines()).toList());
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

  private static List<String> ranking(Standings standings) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("#", false, Line::rank));
    columns.add(new Column("Strategy", false, Line::name));
    // Elsewhere the name already says who answered.
    if (standings.ranked().stream()
        .anyMatch(
            row ->
                row.totals().log().entrant().kind() == Entrant.Kind.STRATEGY
                    ? !row.totals().bySharedSearch()
                    : !row.solvers().equals(List.of(row.name())))) {
      columns.add(new Column("Answered by", false, Line::solver));
    }
    if (standings.plan().instances().size() == 1) {
      columns.add(new Column("Answer", false, Line::answer));
    }
    columns.add(new Column("Finished", true, Line::finished));
    columns.add(new Column("Time", true, Line::time));
    columns.add(new Column("Spread", true, Line::spread));
    columns.add(new Column("Decisions", true, Line::decisions));
    columns.add(new Column("Failures", true, Line::failures));
    columns.add(new Column("Propagations", true, Line::propagations));

    List<List<String>> table = new ArrayList<>();
    table.add(columns.stream().map(Column::heading).toList());
    for (Standing row : standings.rows()) {
      Line line = Line.of(row);
      table.add(columns.stream().map(column -> column.text().apply(line)).toList());
    }
    return aligned(table, (int) columns.stream().filter(column -> !column.isNumber()).count());
  }

  private static List<String> growth(Standings standings) {
    List<ProblemInstance> sizes = standings.instances();
    if (sizes.size() < 2 || sizes.size() > MOST_SIZES || !Notes.isOneFamily(sizes)) {
      return List.of();
    }
    List<List<String>> table = new ArrayList<>();
    table.add(
        headed(
            "Time by size", sizes.stream().map(each -> String.valueOf(each.size().orElseThrow()))));
    for (Standing row : standings.ranked()) {
      table.add(headed(row.name(), row.totals().cells().stream().map(Line::time)));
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
