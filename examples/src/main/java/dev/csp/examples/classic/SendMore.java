package dev.csp.examples.classic;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.model.Expressions.constant;

import com.google.common.collect.Lists;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;

/** SEND + MORE = MONEY, where each letter stands for a different digit. */
public final class SendMore {
  private SendMore() {}

  public static Problem problem() {
    Model model = new Model();
    Keyed<Character, IntVar> digit = model.intVars(Lists.charactersOf("SENDMORY"), 0, 9);
    IntExpr send = number("SEND", digit);
    IntExpr more = number("MORE", digit);
    IntExpr money = number("MONEY", digit);
    model.add(allDifferent(digit.all()));
    model.add(digit.of('S').ne(0).and(digit.of('M').ne(0)));
    model.add(send.plus(more).eq(money));

    return Problem.of(model)
        .withQuestion(Question.uniqueness())
        .withView(
            state ->
                () ->
                    "  SEND   %5s\n+ MORE   %5s\n------   -----\n MONEY   %5s"
                        .formatted(state.label(send), state.label(more), state.label(money)));
  }

  private static IntExpr number(String word, Keyed<Character, IntVar> digit) {
    IntExpr number = constant(0);
    for (char letter : Lists.charactersOf(word)) {
      number = number.times(10).plus(digit.of(letter));
    }
    return number;
  }
}
