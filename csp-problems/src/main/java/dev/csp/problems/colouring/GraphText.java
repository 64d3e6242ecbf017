package dev.csp.problems.colouring;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.csp.problems.InputException;
import dev.csp.problems.text.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a graph file that have something on them, and the complaints about them. */
final class GraphText {
  private static final int PREVIEW = 1_000;
  private static final int MAX_WARNINGS = 100;

  /** What is left of an empty row of a spreadsheet or a table, and the brackets of a list. */
  private static final CharMatcher FILLER =
      CharMatcher.anyOf(",;\"|[]").or(CharMatcher.whitespace()).precomputed();

  private static final Pattern RULE = Pattern.compile("(?=.*(---|===))[-=+|:,;\\h]+");

  /** What bytes in another encoding turn into. */
  private static final CharMatcher GARBLED = CharMatcher.anyOf("\0\uFFFD");

  record Line(int number, String text) {
    /** Returns the start of the text, to show in a message. */
    String quoted() {
      return '"' + Ascii.truncate(text.strip(), 60, "...") + '"';
    }
  }

  private final LineReader reader;
  private final String source;
  private final Deque<Line> ahead = new ArrayDeque<>();
  private final List<GraphFile.Warning> warnings = new ArrayList<>();
  private long unlistedWarnings;

  GraphText(Reader text, String source) {
    this.reader = new LineReader(text, source);
    this.source = source;
  }

  /** Returns the next lines without using them up: enough to tell the format by. */
  List<Line> preview() throws IOException {
    for (Line line; ahead.size() < PREVIEW && (line = read()) != null; ) {
      ahead.add(line);
    }
    return List.copyOf(ahead);
  }

  @Nullable Line next() throws IOException {
    return ahead.isEmpty() ? read() : ahead.remove();
  }

  private @Nullable Line read() throws IOException {
    for (String text; (text = reader.next()) != null; ) {
      if (!FILLER.matchesAllOf(text) && !isRule(text)) {
        return new Line(reader.number(), text);
      }
    }
    return null;
  }

  private static boolean isRule(String text) {
    return !Character.isLetterOrDigit(text.charAt(0)) && RULE.matcher(text).matches();
  }

  void checkEncoding(Line line) {
    if (GARBLED.matchesAnyOf(line.text())) {
      throw error(line.number(), LineReader.NOT_UTF_8);
    }
  }

  /** Describes a fault on a line, or in the whole file if that is 0. */
  InputException error(int line, String reason) {
    return new InputException(source, line, reason);
  }

  void warn(int line, String reason) {
    if (warnings.size() < MAX_WARNINGS) {
      warnings.add(new GraphFile.Warning(source, line, reason));
    } else {
      unlistedWarnings++;
    }
  }

  List<GraphFile.Warning> warnings() {
    List<GraphFile.Warning> all = new ArrayList<>(warnings);
    if (unlistedWarnings > 0) {
      all.add(new GraphFile.Warning(source, 0, "warnings not listed: " + unlistedWarnings));
    }
    return List.copyOf(all);
  }
}
