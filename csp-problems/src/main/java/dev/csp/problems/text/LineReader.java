package dev.csp.problems.text;

import com.google.common.base.CharMatcher;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits a user's text into lines, without the marks that saving or pasting adds. Unlike {@code
 * BufferedReader}, it refuses an endless line before storing it.
 */
public final class LineReader {
  /** The reason for refusing bytes in another encoding. */
  public static final String NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8";

  private static final int MAX_LENGTH = 10_000;

  /** A byte-order mark, of which joined files have several, and the Ctrl-Z that ends DOS text. */
  private static final CharMatcher FILE_MARKS = CharMatcher.anyOf("\uFEFF\u001A");

  private static final Pattern CODE_FENCE = Pattern.compile("```+\\w*\\s*");

  private final String source;
  private final Reader text;
  private final char[] buffer = new char[MAX_LENGTH + 1];
  private int start;
  private int end;
  private int number;
  private boolean afterReturn;
  private boolean inLongLine;
  private boolean refused;

  /** Reads {@code text}, which errors call {@code source}. */
  public LineReader(Reader text, String source) {
    this.text = text;
    this.source = source;
  }

  /** Returns the number, from 1, of the line last read. */
  public int number() {
    return number;
  }

  /**
   * Returns the next line, or null at the end. A Markdown code fence reads as an empty line.
   *
   * @throws InputException if the line is too long, after which reading may go on; or if the file
   *     is not text, which ends it
   */
  public @Nullable String next() throws IOException {
    while (inLongLine && !refused) {
      nextPiece();
    }
    String line = refused ? null : nextPiece();
    if (line == null) {
      return null;
    }
    if (++number == 1 && isBinary(line)) {
      refused = true;
      throw new InputException(source, 1, NOT_UTF_8 + ", and a workbook as CSV");
    }
    if (inLongLine) {
      throw new InputException(
          source, number, "the line is past the limit of " + MAX_LENGTH + " characters");
    }
    String bare = FILE_MARKS.trimFrom(line);
    return bare.startsWith("`") && CODE_FENCE.matcher(bare).matches() ? "" : bare;
  }

  /** One NUL may be a slip in one line. Several, or a garbled byte-order mark, are not. */
  private static boolean isBinary(String line) {
    return line.startsWith("\uFFFD\uFFFD") || line.indexOf('\0') != line.lastIndexOf('\0');
  }

  private @Nullable String nextPiece() throws IOException {
    if (afterReturn && (start < end || fill()) && buffer[start] == '\n') {
      start++;
    }
    int length = 0;
    do {
      for (int at = start + length; at < end; at++) {
        if (buffer[at] <= '\r' && (buffer[at] == '\n' || buffer[at] == '\r')) {
          afterReturn = buffer[at] == '\r';
          inLongLine = false;
          return take(at - start, 1);
        }
      }
      length = end - start;
    } while (length <= MAX_LENGTH && fill());
    afterReturn = false;
    inLongLine = length > MAX_LENGTH;
    return length == 0 ? null : take(length, 0);
  }

  private String take(int length, int terminator) {
    String piece = new String(buffer, start, length);
    start += length + terminator;
    return piece;
  }

  private boolean fill() throws IOException {
    System.arraycopy(buffer, start, buffer, 0, end - start);
    end -= start;
    start = 0;
    int read = text.read(buffer, end, buffer.length - end);
    end += Math.max(0, read);
    return read >= 0;
  }
}
