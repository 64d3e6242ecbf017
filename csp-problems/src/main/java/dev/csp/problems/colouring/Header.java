package dev.csp.problems.colouring;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The row of an edge list that names its columns, and where in each row the two ends are. */
record Header(int from, int to, List<String> fields) {
  private static final String THING = "(node|vertex|id|name)";
  private static final Pattern FROM = column("from|source|src|start|tail|von|de|orig(en|em|ine?)");
  private static final Pattern TO =
      column("to|target|dst|dest|destination|end|head|neighbou?r|nach|à|vers|destino");
  private static final Pattern NEIGHBOUR =
      Pattern.compile("(neighbou?r|adjacent)\\w*|(borders?|conflicts?|clash(es)?)(with)?\\d*");
  private static final Set<List<String>> PAIRS =
      Set.of(
          List.of("u", "v"),
          List.of("a", "b"),
          List.of("x", "y"),
          List.of("i", "j"),
          List.of("first", "second"),
          List.of("left", "right"));
  private static final Pattern NEIGHBOURS =
      Pattern.compile("neighbou?rs|borders|conflicts|clashes");
  private static final CharMatcher LIST_MARKS = CharMatcher.anyOf(",;|");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\h_.:#%-]");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++([.,]\\d++)?([eE][-+]?\\d++)?");

  private static Pattern column(String words) {
    return Pattern.compile(THING + "?(" + words + ")" + THING + "?");
  }

  /** Returns the header that {@code fields} make by their words alone, such as "from" and "to". */
  static Optional<Header> named(List<String> fields, List<String> others) {
    List<String> words = fields.stream().map(Header::plain).toList();
    int from = indexOf(FROM, words);
    int to = indexOf(TO, words);
    if (from < 0 || to < 0) {
      from = 0;
      to = indexOf(NEIGHBOUR, words) == 1 ? 1 : -1;
    }
    return to < 0 || others.contains(fields.get(from)) || others.contains(fields.get(to))
        ? Optional.empty()
        : Optional.of(new Header(from, to, fields));
  }

  /**
   * Returns whether a row is unlike the {@code others} below it in the way that a header is: words
   * above numbers, "u" and "v" above longer names, or a pair such as "exam 1" and "exam 2" above no
   * other exam.
   */
  static boolean standsOut(List<String> fields, List<String> others) {
    String first = fields.get(0);
    String second = fields.get(1);
    if (others.isEmpty() || others.contains(first) || others.contains(second)) {
      return false;
    }
    if (others.stream().allMatch(Header::isNumber)) {
      return !isNumber(first) && !isNumber(second);
    }
    String left = plain(first);
    String right = plain(second);
    if (areOpposites(left, right) || (left.equals(right) && left.length() > 1)) {
      return others.stream().allMatch(name -> name.length() > 1);
    }
    return areNumbered(left, right)
        && others.stream().noneMatch(name -> plain(name).startsWith(stem(left)));
  }

  /** Returns whether the ends are named after one other column, as in "id,node1,node2". */
  static boolean hasPairAfterFirst(List<String> fields) {
    if (fields.size() < 3 || isNumber(fields.get(1))) {
      return false;
    }
    String left = plain(fields.get(1));
    String right = plain(fields.get(2));
    return areOpposites(left, right) || areNumbered(left, right);
  }

  private static boolean areOpposites(String left, String right) {
    return PAIRS.contains(List.of(left, right))
        || (left.startsWith("from") && right.equals(left.replaceFirst("from", "to")));
  }

  private static boolean areNumbered(String left, String right) {
    return left.length() > 1
        && ((left.endsWith("1") && right.equals(stem(left) + "2"))
            || (left.endsWith("a") && right.equals(stem(left) + "b")));
  }

  private static String stem(String word) {
    return word.substring(0, word.length() - 1);
  }

  /** Returns whether a row has a list of neighbours where an edge's far end should be. */
  boolean hasNeighbourList(List<String> row) {
    for (int column = to + 1; column < Math.min(row.size(), fields.size()); column++) {
      if (!row.get(column).isEmpty() && NEIGHBOUR.matcher(plain(fields.get(column))).matches()) {
        return true;
      }
    }
    return to < row.size()
        && LIST_MARKS.matchesAnyOf(row.get(to))
        && NEIGHBOURS.matcher(plain(fields.get(to))).matches();
  }

  static boolean isNumber(String field) {
    return NUMBER.matcher(field).matches();
  }

  private static String plain(String field) {
    return PUNCTUATION.matcher(field).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private static int indexOf(Pattern pattern, List<String> words) {
    return Iterables.indexOf(words, word -> pattern.matcher(word).matches());
  }
}
