package dev.csp.examples.io;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import dev.csp.problems.InputException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** One line of a user's file, numbered from 1. */
record InputLine(String source, int number, String text) {
  /** White space, and what a spreadsheet puts between and around its cells. */
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;:|\""))).omitEmptyStrings();

  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  /** A plus sign, and the .0 that a data frame writes in a column with gaps. */
  private static final Pattern PADDING = Pattern.compile("^\\+(?=\\d)|\\.0+$");

  /** What bytes in another encoding turn into. */
  private static final char GARBLED = '\uFFFD';

  List<String> words() {
    return WORDS.splitToList(text);
  }

  /** Returns the first word in lower case, or nothing if the line is blank. */
  String keyword() {
    return WORDS.splitToStream(text).findFirst().orElse("").toLowerCase(Locale.ROOT);
  }

  boolean isBlank() {
    return keyword().isEmpty();
  }

  boolean isComment() {
    return keyword().startsWith("#");
  }

  /** Returns whether this reads as a title or a heading, and not as a slip among numbers. */
  boolean isProse() {
    String first = keyword();
    return first.chars().filter(Character::isLetter).count() > 1 || DIGITS.matchesNoneOf(first);
  }

  /** Returns every word as a number within these bounds. {@code what} names one in a complaint. */
  List<Integer> numbers(String what, int min, int max) {
    return words().stream().map(word -> number(word, what, min, max)).toList();
  }

  int number(String word, String what, int min, int max) {
    Integer number = Ints.tryParse(word);
    if (number == null) {
      number = Ints.tryParse(PADDING.matcher(word).replaceAll("").replace('−', '-'));
    }
    if (number == null || number < min || number > max) {
      throw error(
          "%s must be a whole number from %s to %s, not \"%s\"",
          what, min, max, Ascii.truncate(word, 30, "..."));
    }
    return number;
  }

  void checkEncoding() {
    if (text.indexOf(GARBLED) >= 0) {
      throw error(InputLines.NOT_UTF_8);
    }
  }

  InputException error(String reason, Object... details) {
    return new InputException(source, number, Strings.lenientFormat(reason, details));
  }
}
