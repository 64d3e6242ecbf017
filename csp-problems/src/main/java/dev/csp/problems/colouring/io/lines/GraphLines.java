package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import dev.csp.problems.text.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a graph file that have something on them, of which the first may be looked at. */
public final class GraphLines {
  private static final int PREVIEW = 1_000;

  /** What is left of an empty row of a spreadsheet or a table, and the brackets of a list. */
  private static final CharMatcher FILLER =
      CharMatcher.anyOf(",;\"|[]").or(CharMatcher.whitespace());

  private static final Pattern RULE = Pattern.compile("(?=.*(---|===))[-=+|:,;\\h]+");

  /** What starts an item of a list, unless it is a cell of a matrix. */
  private static final Pattern BULLET =
      Pattern.compile("^[-*•] (?=\\w[^,;:>]*[,;:>]|\\w.* -+ \\p{L})");

  private final LineReader reader;
  private final List<GraphLine> preview = new ArrayList<>();
  private final Supplier<Columns> columns = Suppliers.memoize(() -> new Columns(firstRows()));
  private final Supplier<EdgeListHeader> header =
      Suppliers.memoize(() -> EdgeListHeader.find(firstRows(), columns(), false));
  private int used;

  public GraphLines(Reader text, String source) throws IOException {
    this.reader = new LineReader(text, source);
    for (GraphLine line; preview.size() < PREVIEW && (line = read()) != null; ) {
      preview.add(line);
    }
  }

  /** Returns the first lines. */
  List<GraphLine> preview() {
    return preview;
  }

  /** Returns the first lines, apart from comments. */
  List<GraphLine> firstRows() {
    return preview.stream().filter(line -> !line.isMarked()).toList();
  }

  Columns columns() {
    return columns.get();
  }

  /** Returns the header in known words, or {@link EdgeListHeader#NONE}. */
  EdgeListHeader header() {
    return header.get();
  }

  @Nullable GraphLine next() throws IOException {
    return used < preview.size() ? preview.get(used++) : read();
  }

  private @Nullable GraphLine read() throws IOException {
    for (String text; (text = reader.next()) != null; ) {
      if (!FILLER.matchesAllOf(text) && !isRule(text)) {
        return new GraphLine(reader.number(), withoutBullet(text));
      }
    }
    return null;
  }

  private static String withoutBullet(String text) {
    return Character.isLetterOrDigit(text.charAt(0)) ? text : BULLET.matcher(text).replaceFirst("");
  }

  private static boolean isRule(String text) {
    return !Character.isLetterOrDigit(text.charAt(0)) && RULE.matcher(text).matches();
  }
}
