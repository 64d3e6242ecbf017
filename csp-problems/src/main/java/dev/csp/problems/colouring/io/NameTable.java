package dev.csp.problems.colouring.io;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Numbers the names in a file. All readings of the file share one, to store each name once. */
public final class NameTable {
  private static final CharMatcher INVISIBLE =
      CharMatcher.anyOf("\u00AD\u200B\u200E\u200F\u2060\uFEFF");
  private static final CharMatcher PLAIN = CharMatcher.inRange(' ', '~');
  private static final List<String> QUOTES = List.of("''", "‘’", "“”");

  private final UnaryOperator<String> spelling;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  private NameTable(UnaryOperator<String> spelling) {
    this.spelling = spelling;
  }

  /** Returns a table for a format that says exactly what a name is. */
  public static NameTable exact() {
    return new NameTable(name -> name);
  }

  /** Returns a table in which names that look the same are the same. */
  public static NameTable asTyped() {
    return new NameTable(NameTable::canonical);
  }

  /** Returns the number of a name, which is the next number if the name is new. */
  int number(String written) {
    Integer known = numbers.get(written);
    return known != null ? known : numbers.computeIfAbsent(spelling.apply(written), this::add);
  }

  private int add(String name) {
    names.add(name);
    return names.size() - 1;
  }

  /** Returns the number of a name, or -1. */
  int find(String written) {
    Integer known = numbers.get(written);
    return known != null ? known : numbers.getOrDefault(spelling.apply(written), -1);
  }

  String name(int number) {
    return names.get(number);
  }

  /** Evens out quotes, and what a reader cannot see: blanks, and how an accent was typed. */
  static String canonical(String written) {
    if (isPlain(written)) {
      return written;
    }
    String name = CharMatcher.whitespace().trimAndCollapseFrom(INVISIBLE.removeFrom(written), ' ');
    int last = name.length() - 1;
    boolean quoted = last > 1 && QUOTES.contains("" + name.charAt(0) + name.charAt(last));
    return Normalizer.normalize(
        quoted ? name.substring(1, last).strip() : name, Normalizer.Form.NFC);
  }

  /** Most names are ASCII words with single blanks between them, which need no work. */
  private static boolean isPlain(String name) {
    return PLAIN.matchesAllOf(name)
        && !name.contains("  ")
        && name.equals(name.strip())
        && !name.startsWith("'");
  }
}
