package dev.csp.problems.colouring.io.lines;

import static dev.csp.problems.colouring.io.lines.Columns.field;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What stands above the rows of an edge list: titles, and then perhaps the names of the columns.
 *
 * @param line the last of those lines, whose number is 0 if there is none
 * @param fields the names of the columns, or none if there are only titles
 * @param from the column of an edge's first end
 * @param to the column of its other end
 * @param namesEnds whether the words say which columns those are
 */
record EdgeListHeader(GraphLine line, List<String> fields, int from, int to, boolean namesEnds) {
  static final EdgeListHeader NONE =
      new EdgeListHeader(new GraphLine(0, ""), List.of(), 0, 1, false);

  static final int MAX_TITLES = 5;
  private static final String THING = "(node|vertex|id|name)*";
  private static final Pattern FROM = column("from|source|src|start|tail|von|de|orig(en|em|ine?)");
  private static final Pattern TO =
      column("to|target|dst|dest|destination|end|head|neighbou?r|nach|à|vers|destino");
  private static final Pattern NEIGHBOUR =
      Pattern.compile("(neighbou?r|adjacent)\\w*|(borders?|conflicts?|clash(es)?)(with)?\\d*");
  private static final Set<String> PAIRS =
      Set.of("u v", "a b", "x y", "i j", "first second", "left right");
  private static final CharMatcher PUNCTUATION =
      CharMatcher.anyOf("_.:#%-").or(CharMatcher.whitespace());
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  private static Pattern column(String words) {
    return Pattern.compile(THING + "(" + words + ")" + THING);
  }

  boolean exists() {
    return line.number() > 0;
  }

  /**
   * Returns the header in known words, if there is one. A header names no vertex of the rows below
   * it, and nor does a title.
   *
   * @param anyWords whether to settle for titles and a first row that could be a header
   */
  static EdgeListHeader find(List<GraphLine> start, Columns columns, boolean anyWords) {
    List<List<String>> rows = start.stream().map(columns::splitOrNone).toList();
    EdgeListHeader possible = NONE;
    boolean onlyTitlesAbove = true;
    for (int i = 0; i < Math.min(rows.size(), MAX_TITLES + 1); i++) {
      List<String> fields = rows.get(i);
      List<String> below =
          rows.subList(i + 1, rows.size()).stream()
              .filter(row -> !row.equals(fields))
              .flatMap(List::stream)
              .filter(name -> !name.isEmpty())
              .toList();
      boolean mayBeEdge = Columns.width(fields) <= 2 || Columns.isNumber(fields.get(2));
      EdgeListHeader header =
          of(start.get(i), fields, below, possible.fields.isEmpty() && !below.isEmpty());
      if (below.contains(field(fields, header.from)) || below.contains(field(fields, header.to))) {
        if (header.namesEnds && fields.get(0).isEmpty()) {
          // A data frame's columns may be numbered like its rows.
          return header;
        } else if (mayBeEdge) {
          break;
        }
        onlyTitlesAbove = false;
      } else if (header.namesEnds || isWordsAboveNumbers(fields, below)) {
        return header;
      } else if (onlyTitlesAbove
          && possible.fields.isEmpty()
          && !below.isEmpty()
          && !isLikeTheRest(fields, below)) {
        possible = header;
      } else if (mayBeEdge && !possible.exists()) {
        break;
      }
    }
    return anyWords ? possible : NONE;
  }

  /**
   * Returns a row as a header, whatever it says.
   *
   * @param mayBePair whether a pair such as "u" and "v" may name the ends, as "from" and "to" do
   */
  static EdgeListHeader of(
      GraphLine line, List<String> fields, List<String> below, boolean mayBePair) {
    if (Columns.width(fields) < 2) {
      return new EdgeListHeader(line, List.of(), 0, 1, false);
    }
    List<String> words = fields.stream().map(EdgeListHeader::plain).toList();
    int from = Iterables.indexOf(words, word -> FROM.matcher(word).matches());
    int to = Iterables.indexOf(words, word -> TO.matcher(word).matches());
    if (from >= 0 && to >= 0) {
      return new EdgeListHeader(line, fields, from, to, true);
    }
    if (meansNeighbours(fields.get(1))) {
      return new EdgeListHeader(line, fields, 0, 1, true);
    }
    // A data frame saves its row numbers in a first column with no name.
    boolean indexed = fields.get(0).isEmpty() && Columns.width(fields) == 3;
    if (mayBePair && (indexed || (words.size() > 2 && isPair(words.get(1), words.get(2), below)))) {
      return new EdgeListHeader(line, fields, 1, 2, true);
    }
    boolean named = mayBePair && isPair(words.get(0), words.get(1), below);
    return new EdgeListHeader(line, fields, 0, 1, named);
  }

  /** Pairs are "u" and "v" above longer names, or "exam 1" and "exam 2" above no other exam. */
  private static boolean isPair(String left, String right, List<String> below) {
    if (PAIRS.contains(left + " " + right) || (left.length() > 1 && left.equals(right))) {
      return !Columns.isNumber(left)
          && below.stream().allMatch(name -> name.length() > 1 || Columns.isNumber(name));
    }
    if (left.startsWith("from")) {
      return right.equals(left.replaceFirst("from", "to"));
    }
    String stem = left.substring(0, Math.max(0, left.length() - 1));
    return areFirstAndSecond(left, right)
        && below.stream().noneMatch(name -> plain(name).startsWith(stem));
  }

  private static boolean areFirstAndSecond(String left, String right) {
    return left.length() > 1
        && !Columns.isNumber(left)
        && (left.endsWith("1") || left.endsWith("a"))
        && right.equals(left.substring(0, left.length() - 1) + (left.endsWith("1") ? "2" : "b"));
  }

  private static boolean isWordsAboveNumbers(List<String> fields, List<String> below) {
    return !Columns.isNumber(field(fields, 0))
        && !Columns.isNumber(field(fields, 1))
        && !below.isEmpty()
        && below.stream().allMatch(Columns::isNumber);
  }

  /** Names such as "Room 7" above "Room 2", or one letter above another, are no header. */
  private static boolean isLikeTheRest(List<String> fields, List<String> below) {
    String left = plain(field(fields, 0));
    String right = plain(field(fields, 1));
    return !areFirstAndSecond(left, right)
        && (left.equals("a") || !PAIRS.contains(left + " " + right))
        && fields.stream()
            .limit(2)
            .allMatch(
                name ->
                    name.isEmpty()
                        || below.stream().map(EdgeListHeader::shape).anyMatch(shape(name)::equals));
  }

  private static String shape(String name) {
    return name.matches("[a-z]") ? "a" : name.matches("[A-Z]") ? "A" : DIGITS.removeFrom(name);
  }

  /** Returns whether a column's name is a word such as "neighbours" or "borders". */
  static boolean meansNeighbours(String field) {
    return NEIGHBOUR.matcher(plain(field)).matches();
  }

  private static String plain(String field) {
    return PUNCTUATION.removeFrom(field).toLowerCase(Locale.ROOT);
  }
}
