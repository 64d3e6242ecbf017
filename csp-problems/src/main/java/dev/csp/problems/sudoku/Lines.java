package dev.csp.problems.sudoku;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Splits text into lines like {@code BufferedReader}, but never holds more than a capped length.
 */
final class Lines {
  static final int MAX_LENGTH = 10_000;

  private final Reader text;
  private final char[] buffer = new char[MAX_LENGTH + 1];
  private int start;
  private int end;
  private int number;
  private boolean afterReturn;
  private boolean inLongLine;

  Lines(Reader text) {
    this.text = text;
  }

  /** Returns the number, from 1, of the line last returned. */
  int number() {
    return number;
  }

  /** Returns the next line, cut to one character more than the cap, or null at the end. */
  @Nullable String next() {
    while (true) {
      boolean restOfLongLine = inLongLine;
      String piece = nextPiece();
      if (piece == null || !restOfLongLine) {
        number++;
        return piece;
      }
    }
  }

  private @Nullable String nextPiece() {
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

  private boolean fill() {
    System.arraycopy(buffer, start, buffer, 0, end - start);
    end -= start;
    start = 0;
    try {
      int read = text.read(buffer, end, buffer.length - end);
      end += Math.max(0, read);
      return read >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
