package dev.csp.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.cli.command.ProblemReplies;
import dev.csp.model.Model;
import dev.csp.problem.Question;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProblemRepliesTest {
  private final Model model = new Model();

  private Object solution() {
    return ProblemReplies.answer(() -> model, Question.find(), Solver.standard())
        .json()
        .get("solution");
  }

  @Test
  void valuesKeepTheirTypes() {
    model.variable("word", List.of("5"));
    model.variable("number", List.of(5));
    model.variable("flag", List.of(true));
    model.variable("letter", List.of('5'));
    assertThat(solution()).isEqualTo(Map.of("word", "5", "number", 5, "flag", true, "letter", "5"));
  }

  @Test
  void variablesOfOneNameAreAllShown() {
    model.intVar("x", 1, 1);
    model.intVar("x", 2, 2);
    model.intVar("x", 3, 3);
    model.intVar("x#3", 4, 4);
    assertThat(solution()).isEqualTo(Map.of("x", 1, "x#2", 2, "x#4", 3, "x#3", 4));
  }
}
