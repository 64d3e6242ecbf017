package dev.csp.problems.colouring.io;

import com.google.common.base.Ascii;
import dev.csp.problems.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Steps through the tokens of DOT or GML, and counts their lines. */
final class Tokens {
  /** A pattern for any run of blanks and comments. */
  static final String GAP = "(?:[\\s\\h]++|(?:#|//).*+|/\\*(?s:.*?)\\*/)*+";

  private static final Pattern GAPS = Pattern.compile(GAP);
  private static final int MAX_DEPTH = 100;

  private final String text;
  private final Matcher gap;
  private final Matcher token;
  private final GraphDraft graph;
  private String next = "";
  private int start;
  private int line = 1;
  private int depth;

  /** Splits {@code text} into matches of {@code token}. Any other character is a token alone. */
  Tokens(String text, Pattern token, GraphDraft graph) {
    this.text = text;
    this.gap = GAPS.matcher(text);
    this.token = token.matcher(text).useTransparentBounds(true);
    this.graph = graph;
    take();
  }

  /** Returns the next token, which is empty at the end. */
  String peek() {
    return next;
  }

  /** Returns the line of the next token. */
  int line() {
    return line;
  }

  String take() {
    String taken = next;
    gap.region(start + taken.length(), text.length()).lookingAt();
    for (; start < gap.end(); start++) {
      if (text.charAt(start) == '\n'
          || (text.charAt(start) == '\r' && !text.startsWith("\n", start + 1))) {
        line++;
      }
    }
    boolean known = token.region(start, text.length()).lookingAt();
    next = text.substring(start, known ? token.end() : Math.min(start + 1, text.length()));
    return taken;
  }

  /** Takes all from the next token to the {@code >} that matches it, and returns what is inside. */
  String takeAngleBrackets() {
    int end = start + 1;
    for (int open = 1; open > 0; end++) {
      if (end == text.length()) {
        throw graph.error(line, "a \"<\" is never closed");
      }
      open += text.charAt(end) == '<' ? 1 : text.charAt(end) == '>' ? -1 : 0;
    }
    next = text.substring(start, end);
    String whole = take();
    return whole.substring(1, whole.length() - 1);
  }

  /** Takes the next token if it is {@code word}, in any letter case. */
  boolean skip(String word) {
    boolean found = Ascii.equalsIgnoreCase(next, word);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String word) {
    if (!skip(word)) {
      throw unexpected('"' + word + '"');
    }
  }

  /** Runs {@code item} on what stands between two brackets, until the second is reached. */
  void between(String opener, String closer, Runnable item) {
    expect(opener);
    if (++depth > MAX_DEPTH) {
      throw graph.error(line, "the brackets are past the limit of " + MAX_DEPTH + " deep");
    }
    while (!skip(closer)) {
      if (next.isEmpty()) {
        throw unexpected('"' + closer + '"');
      }
      item.run();
    }
    depth--;
  }

  InputException unexpected(String wanted) {
    String found = next.isEmpty() ? "the end" : '"' + Ascii.truncate(next, 60, "...") + '"';
    return graph.error(
        line,
        "expected %s in %s, not %s".formatted(wanted, Ascii.toUpperCase(graph.format()), found));
  }
}
