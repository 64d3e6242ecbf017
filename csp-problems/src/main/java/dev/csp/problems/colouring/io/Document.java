package dev.csp.problems.colouring.io;

import com.google.common.base.CharMatcher;
import dev.csp.problems.InputException;
import dev.csp.problems.text.LineReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** The text of a format in which lines mean nothing, and which is therefore read as a whole. */
public final class Document {
  /** How many characters {@link #peek} looks at. */
  static final int PEEK = 1 << 13;

  private static final int MAX_LENGTH = 50_000_000;

  /** A byte-order mark, and the Ctrl-Z that ends DOS text. */
  private static final CharMatcher FILE_MARKS = CharMatcher.anyOf("\uFEFF\u001A");

  private Document() {}

  /** Returns the start of the text without using it up. */
  public static String peek(BufferedReader text) throws IOException {
    text.mark(PEEK);
    String start = nextPiece(text);
    text.reset();
    return FILE_MARKS.trimFrom(start);
  }

  /** Returns all of the text. It is kept in pieces until it is known to be within the limit. */
  public static String read(Reader text, String source) throws IOException {
    List<String> pieces = new ArrayList<>();
    int length = 0;
    for (String piece = nextPiece(text); !piece.isEmpty(); piece = nextPiece(text)) {
      if (piece.indexOf('\0') >= 0) {
        throw new InputException(source, 0, LineReader.NOT_UTF_8);
      }
      length += piece.length();
      if (length > MAX_LENGTH) {
        throw new InputException(
            source, 0, "the file is past the limit of " + MAX_LENGTH + " characters");
      }
      pieces.add(piece);
    }
    return FILE_MARKS.trimFrom(String.join("", pieces));
  }

  private static String nextPiece(Reader text) throws IOException {
    char[] piece = new char[PEEK];
    int length = 0;
    for (int read; length < PEEK && (read = text.read(piece, length, PEEK - length)) >= 0; ) {
      length += read;
    }
    return new String(piece, 0, length);
  }
}
