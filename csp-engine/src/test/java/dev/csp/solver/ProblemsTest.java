package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Strategy;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemsTest {
  private final Solver solver = Solver.standard();
  private final Model model = new Model();
  private final IntVar x = model.intVar("x", 1, 3);
  private final IntVar y = model.intVar("y", 1, 3);

  ProblemsTest() {
    model.add(x.ne(y));
  }

  @Test
  void aProblemIsAskedItsOwnQuestionWithItsOwnStrategy() {
    Problem problem =
        Problem.of(model).withStrategy(Strategy.open().withValueOrder(ValueOrders.descending()));

    assertThat(solver.answer(problem)).hasToString("SOLVED {x = 3, y = 2}");
    assertThat(solver.answer(problem.withQuestion(Question.count()))).hasToString("6 solutions");
    assertThat(solver.answer(problem.withQuestion(Question.uniqueness())))
        .hasToString("MULTIPLE [{x = 3, y = 2}, {x = 3, y = 1}]");
    assertThat(solver.answer(problem.withQuestion(Question.minimize(x.minus(y)))))
        .hasToString("OPTIMAL at -2 {x = 1, y = 3}");
    assertThat(solver.solutions(problem).map(it -> it.value(x))).containsExactly(3, 3, 2, 2, 1, 1);
    assertThat(solver.enumerate(problem, each -> {}).value()).isEqualTo(6);
    assertThat(problem).hasToString("Problem{question=FIND, variables=2, constraints=1}");
  }

  @Test
  void aMissingSolutionSaysWhy() {
    Result stopped = Solver.builder().timeLimit(Duration.ZERO).build().solve(model);
    assertThat(solver.maximize(model, x).isOptimal()).isTrue();
    assertThat(solver.solve(model).isOptimal()).isFalse();
    model.add(x.eq(y));

    assertThatThrownBy(stopped::solutionOrThrow)
        .hasMessage("The search was stopped (TIME) before it found a solution");
    assertThatThrownBy(solver.uniqueness(model)::solutionOrThrow)
        .hasMessage("The model has no solution");
  }

  @Test
  void anEarlierSolutionIsAHint() {
    Solution earlier = Solution.of(model.variables(), new int[] {2, 3});

    assertThat(solver.prepare(model).hinting(earlier).solve().solution()).contains(earlier);
  }

  @Test
  void ordersFollowAListOrAScore() {
    assertThat(first(Solver.builder().variableOrder(VariableOrders.input(List.of(y)))))
        .containsExactly(2, 1);
    assertThat(first(Solver.builder().variableOrder(VariableOrders.largest((s, v) -> v.index()))))
        .containsExactly(2, 1);
    assertThat(first(Solver.builder().valueOrder(ValueOrders.smallest((s, v, n) -> n % 2))))
        .containsExactly(2, 1);
    assertThat(first(Solver.builder().valueOrder(ValueOrders.largest((s, v, n) -> n))))
        .containsExactly(3, 2);
    assertThat(first(Solver.builder().valueOrder((s, v) -> s.values(v).toArray()[1])))
        .containsExactly(2, 3);
  }

  private List<Integer> first(Solver.Builder settings) {
    return settings.build().solve(model).solutionOrThrow().values(List.of(x, y));
  }
}
