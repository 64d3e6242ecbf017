package dev.csp.flatzinc.parse;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;

/** Cuts a stream of FlatZinc into tokens, holding one at a time. */
final class Lexer {
  enum Kind {
    NAME,
    INTEGER,
    FLOAT,
    STRING,
    SYMBOL,
    END
  }

  private static final int END = -1;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final String BLANKS = " \t\r\f\u00A0\u001A";
  private static final int MAX_SHOWN = 40;

  private final Reader input;
  private final String source;
  private final char[] buffer = new char[1 << 14];
  private final StringBuilder text = new StringBuilder();
  private int position;
  private int limit;
  private int line = 1;
  private int column = 1;

  private Kind kind = Kind.END;
  private long integer;
  private int tokenLine;
  private int tokenColumn;

  Lexer(Reader input, String source) throws IOException {
    this.input = input;
    this.source = source;
    if (peek(0) == BYTE_ORDER_MARK) {
      position++;
    }
    advance();
  }

  Kind kind() {
    return kind;
  }

  String text() {
    return text.toString();
  }

  long integer() {
    return integer;
  }

  SourcePosition place() {
    return new SourcePosition(source, tokenLine, tokenColumn);
  }

  /** Returns whether the token is this keyword or symbol. */
  boolean is(String word) {
    return kind != Kind.STRING && word.contentEquals(text);
  }

  /** Passes over the token if it is {@code word}. */
  boolean accept(String word) throws IOException {
    boolean found = is(word);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String word) throws IOException {
    if (!accept(word)) {
      throw expected("'" + word + "'");
    }
  }

  LocatedException expected(String what) {
    return place()
        .error(
            "expected "
                + what
                + " but found "
                + (kind == Kind.END ? "the end of the file" : shown()));
  }

  private String shown() {
    return "'" + Ascii.truncate(text, MAX_SHOWN, "...") + "'";
  }

  void advance() throws IOException {
    int first = skipBlanks();
    tokenLine = line;
    tokenColumn = column;
    text.setLength(0);
    if (first == END) {
      kind = Kind.END;
    } else if (isDigit(first) || (first == '-' && isDigit(peek(1)))) {
      readNumber();
    } else if (isLetter(first) || (first == '-' && peek(1) == 'i')) {
      kind = Kind.NAME;
      take();
      takeWord();
    } else if (first == '"' || first == '\'') {
      kind = first == '"' ? Kind.STRING : Kind.NAME;
      readQuoted(first);
    } else {
      readSymbol(first);
    }
  }

  private int skipBlanks() throws IOException {
    boolean inComment = false;
    for (int next = peek(0); ; next = peek(0)) {
      if (next == '\n' || (next == '\r' && peek(1) != '\n')) {
        inComment = false;
        line++;
        column = 0;
      } else if (next == '%') {
        inComment = true;
      } else if (next == END || !(inComment || BLANKS.indexOf(next) >= 0)) {
        return next;
      }
      position++;
      column++;
    }
  }

  private void readSymbol(int first) throws IOException {
    kind = Kind.SYMBOL;
    if ((first == ':' || first == '.') && peek(1) == first) {
      take();
    } else if ("()[]{},;:=".indexOf(first) < 0) {
      String shown =
          first > ' ' && first <= '~'
              ? "'" + (char) first + "'"
              : String.format(Locale.ROOT, "U+%04X", first);
      throw place().error(shown + " has no place in FlatZinc, which is compiled MiniZinc in UTF-8");
    }
    take();
  }

  private void readQuoted(int quote) throws IOException {
    take();
    for (boolean escaped = false; escaped || peek(0) != quote; take()) {
      if (peek(0) == END || peek(0) == '\n') {
        throw place().error("this quotation is not closed on its line");
      }
      escaped = !escaped && peek(0) == '\\';
    }
    take();
  }

  private void readNumber() throws IOException {
    int sign = peek(0) == '-' ? 1 : 0;
    int marker = peek(sign) == '0' ? peek(sign + 1) : END;
    int radix = marker == 'x' ? 16 : marker == 'o' ? 8 : 10;
    take();
    if (radix != 10) {
      takeWord();
      text.delete(sign, sign + 2);
    } else {
      takeDigits();
      if (readsFloat()) {
        kind = Kind.FLOAT;
        return;
      }
    }
    kind = Kind.INTEGER;
    try {
      integer = Long.parseLong(text, 0, text.length(), radix);
    } catch (NumberFormatException e) {
      throw place().error(shown() + " is not a whole number within the range of 64 bits");
    }
  }

  /** Takes any fraction and exponent, and returns whether there was one. */
  private boolean readsFloat() throws IOException {
    int whole = text.length();
    if (peek(0) == '.' && isDigit(peek(1))) {
      take();
      takeDigits();
    }
    if ((peek(0) == 'e' || peek(0) == 'E')
        && isDigit(peek(peek(1) == '-' || peek(1) == '+' ? 2 : 1))) {
      take();
      take();
      takeDigits();
    }
    return text.length() > whole;
  }

  private void takeDigits() throws IOException {
    while (isDigit(peek(0))) {
      take();
    }
  }

  private void takeWord() throws IOException {
    for (int next = peek(0); isLetter(next) || isDigit(next); next = peek(0)) {
      take();
    }
  }

  /** Moves a character that has been peeked at into the token. */
  private void take() {
    if (text.length() == ReaderLimits.MAX_TOKEN_LENGTH) {
      throw place().error(shown() + " is past the limit of " + text.length() + " characters");
    }
    text.append(buffer[position++]);
    column++;
  }

  private int peek(int ahead) throws IOException {
    return position + ahead < limit || fill(ahead) ? buffer[position + ahead] : END;
  }

  private boolean fill(int ahead) throws IOException {
    limit -= position;
    System.arraycopy(buffer, position, buffer, 0, limit);
    position = 0;
    for (int read = 0; limit <= ahead && read >= 0; limit += Math.max(0, read)) {
      read = input.read(buffer, limit, buffer.length - limit);
    }
    return ahead < limit;
  }

  private static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  private static boolean isLetter(int character) {
    return (character >= 'a' && character <= 'z')
        || (character >= 'A' && character <= 'Z')
        || character == '_';
  }
}
