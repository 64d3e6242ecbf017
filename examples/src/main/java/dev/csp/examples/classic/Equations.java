package dev.csp.examples.classic;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.csp.constraints.Constraints.and;
import static dev.csp.model.Expressions.constant;

import com.google.common.collect.Lists;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Keyed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Turns the text of a {@link Cryptarithm} into a constraint on its letters. */
final class Equations {
  private static final int MAX_LENGTH = 1000;
  private static final int MAX_WORD = 18;
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}0-9]+|==|[^\\s\\h]");
  private static final IntExpr ONE = constant(1);

  /** Division is exact, so every value is kept as a fraction. */
  private record Fraction(IntExpr top, IntExpr bottom) {
    Fraction plus(Fraction other, int sign) {
      return new Fraction(
          top.times(other.bottom).plus(other.top.times(bottom).times(sign)),
          bottom.times(other.bottom));
    }

    Fraction over(Fraction other) {
      return new Fraction(top.times(other.bottom), bottom.times(other.top));
    }

    Fraction times(Fraction other) {
      return new Fraction(top.times(other.top), bottom.times(other.bottom));
    }
  }

  private final String text;
  private final Keyed<Character, IntVar> digit;
  private final Deque<String> tokens = new ArrayDeque<>();
  private final List<Constraint> rules = new ArrayList<>();

  private Equations(String text, Keyed<Character, IntVar> digit) {
    this.text = text;
    this.digit = digit;
    TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
  }

  /** Reads equations of words, numbers, {@code + - * /} and brackets, parted by semicolons. */
  static Constraint parse(String text, Keyed<Character, IntVar> digit) {
    checkArgument(text.length() <= MAX_LENGTH, "A puzzle has at most %s characters", MAX_LENGTH);
    Equations parser = new Equations(text, digit);
    do {
      parser.equation();
    } while (parser.take(";", ",") && !parser.tokens.isEmpty());
    parser.expect(parser.tokens.isEmpty(), "one of + - * / = ;");
    return and(parser.rules);
  }

  private void equation() {
    Fraction left = terms();
    expect(take("=", "=="), "one of + - * / =");
    do {
      rules.add(left.plus(terms(), -1).top().eq(0));
    } while (take("=", "=="));
  }

  private Fraction terms() {
    Fraction value = factors();
    while (true) {
      if (take("+")) {
        value = value.plus(factors(), 1);
      } else if (take("-", "−")) {
        value = value.plus(factors(), -1);
      } else {
        return value;
      }
    }
  }

  private Fraction factors() {
    Fraction value = factor();
    while (true) {
      if (take("*", "×")) {
        value = value.times(factor());
      } else if (take("/", "÷")) {
        Fraction divisor = factor();
        rules.add(divisor.top().ne(0));
        value = value.over(divisor);
      } else {
        return value;
      }
    }
  }

  private Fraction factor() {
    if (take("(")) {
      Fraction value = terms();
      expect(take(")"), "a closing bracket");
      return value;
    }
    expect(
        !tokens.isEmpty() && tokens.element().chars().allMatch(Character::isLetterOrDigit),
        "a word");
    return new Fraction(number(tokens.remove()), ONE);
  }

  private IntExpr number(String word) {
    checkArgument(word.length() <= MAX_WORD, "%s has more than %s digits", word, MAX_WORD);
    if (word.length() > 1 && Character.isLetter(word.charAt(0))) {
      rules.add(digit.of(word.charAt(0)).ne(0));
    }
    IntExpr number = constant(0);
    for (char symbol : Lists.charactersOf(word)) {
      IntExpr last =
          Character.isLetter(symbol) ? digit.of(symbol) : constant(Character.digit(symbol, 10));
      number = number.times(10).plus(last);
    }
    return number;
  }

  private boolean take(String... spellings) {
    boolean found = !tokens.isEmpty() && List.of(spellings).contains(tokens.element());
    if (found) {
      tokens.remove();
    }
    return found;
  }

  private void expect(boolean found, String wanted) {
    String next = tokens.isEmpty() ? "the end" : "'" + tokens.element() + "'";
    checkArgument(found, "In \"%s\", expected %s but found %s", text, wanted, next);
  }
}
