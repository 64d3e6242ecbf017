package dev.csp.examples.classic;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.csp.constraints.Constraints.allDifferent;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.csp.model.Assignment;
import dev.csp.model.IntVar;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import java.util.List;
import java.util.Locale;

/** Gives each letter of any typed equations a different digit. No word starts with a zero. */
public final class Cryptarithm {
  static final String PUZZLE = "TWO * TWO = THREE";

  private Cryptarithm() {}

  public static Problem problem() {
    return problem(PUZZLE);
  }

  public static Problem problem(String typed) {
    String puzzle = typed.strip().toUpperCase(Locale.ROOT);
    List<Character> letters =
        Lists.charactersOf(puzzle).stream().filter(Character::isLetter).distinct().toList();
    checkArgument(
        letters.size() <= 10,
        "%s has %s letters, but there are ten digits",
        puzzle,
        letters.size());

    Model model = new Model();
    Keyed<Character, IntVar> digit = model.intVars(letters, 0, 9);
    model.add(allDifferent(digit.all()));
    model.add(Equations.parse(puzzle, digit));

    return Problem.of(model)
        .withQuestion(Question.uniqueness())
        .withView(state -> () -> puzzle + "\n" + inDigits(puzzle, digit, state));
  }

  private static String inDigits(String puzzle, Keyed<Character, IntVar> digit, Assignment state) {
    return Lists.charactersOf(puzzle).stream()
        .map(symbol -> Character.isLetter(symbol) ? state.label(digit.of(symbol)) : "" + symbol)
        .collect(joining());
  }
}
