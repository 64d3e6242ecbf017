package dev.csp.problems.colouring;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a graph file that have something on them, and the complaints about them. */
final class Lines {
  static final int MAX_LENGTH = 10_000;
  private static final int PREVIEW = 1_000;
  private static final int MAX_WARNINGS = 100;

  /** What a spreadsheet leaves of an empty row. */
  private static final CharMatcher FILLER = CharMatcher.anyOf(",;").or(CharMatcher.whitespace());

  /** What bytes in another encoding turn into. */
  private static final CharMatcher GARBLED = CharMatcher.anyOf("\0\uFFFD");

  record Line(int number, String text) {
    /** Returns the start of the text, to show in a message. */
    String quoted() {
      return '"' + Ascii.truncate(text.strip(), 60, "...") + '"';
    }
  }

  private final Reader reader;
  private final String source;
  private final char[] buffer = new char[8192];
  private final StringBuilder text = new StringBuilder();
  private final Deque<Line> ahead = new ArrayDeque<>();
  private final List<GraphFile.Warning> warnings = new ArrayList<>();
  private int position;
  private int filled;
  private int number;
  private boolean afterReturn;
  private long unlistedWarnings;

  Lines(Reader reader, String source) {
    this.reader = reader;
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
    while (readText()) {
      if (++number == 1 && text.indexOf("\uFEFF") == 0) {
        text.deleteCharAt(0);
      }
      if (!FILLER.matchesAllOf(text)) {
        return new Line(number, text.toString());
      }
    }
    return null;
  }

  /** Unlike {@code BufferedReader.readLine}, this refuses an endless line before storing it. */
  private boolean readText() throws IOException {
    text.setLength(0);
    while (filled >= 0) {
      if (position == filled) {
        filled = reader.read(buffer);
        position = 0;
        continue;
      }
      char next = buffer[position++];
      boolean restOfLineEnd = afterReturn && next == '\n';
      afterReturn = next == '\r';
      if (restOfLineEnd) {
        continue;
      }
      if (next == '\r' || next == '\n') {
        return true;
      }
      if (text.length() == MAX_LENGTH) {
        throw error(number + 1, "the line is past the limit of " + MAX_LENGTH + " characters");
      }
      text.append(next);
    }
    return !text.isEmpty();
  }

  void checkEncoding(Line line) {
    if (GARBLED.matchesAnyOf(line.text())) {
      throw error(line.number(), "this is not UTF-8 text; save the file as UTF-8");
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
