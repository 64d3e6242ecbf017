package dev.csp.puzzle;

import static dev.csp.constraints.Constraints.allDifferent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleTest {
  private final Model model = new Model();
  private final IntVar x = model.intVar("x", 1, 3);
  private final IntVar y = model.intVar("y", 1, 3);

  private Puzzle withRules(Constraint... rules) {
    return Puzzle.of(Problem.of(model).withRules(List.of(rules)));
  }

  @Test
  void aRuleIsRecognisedUnderTheNameThatTheModelGaveIt() {
    Constraint order = x.lt(y);
    Constraint named = x.le(2).and(y.le(3));
    Constraint opened = x.ge(1).and(y.ge(1));
    model.add("in order", order);
    model.add("small", named);
    model.add(opened);
    model.add("y is first", y.eq(1));

    Puzzle puzzle = withRules(order, named, opened);

    assertThat(puzzle.clues()).hasToString("[y is first]");
    assertThat(puzzle.conflict()).hasToString("[y is first] under [in order]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> withRules(x.ne(y)))
        .withMessageContaining("not in the model");
  }

  @Test
  void aDefinitionIsNeitherBlamedNorDropped() {
    IntVar total = model.intVar("total", x.plus(y));
    Constraint small = x.eq(1).named("x is 1");
    Constraint large = total.eq(6).named("the total is 6");
    model.add(small);
    model.add(large);
    for (Puzzle puzzle : List.of(Puzzle.of(model), withRules(small, large))) {
      assertThat(puzzle.conflict().constraints()).containsExactly(small, large);
      assertThat(puzzle.conflict().rules()).isEqualTo(model.definitions());
      assertThat(puzzle.repair().constraints()).hasSize(1).isSubsetOf(small, large);
    }
  }

  @Test
  void aDefinitionThatCanNeverHoldIsTheConflict() {
    model.intVar("ratio", x.div(y.times(y).minus(y.times(y))));
    model.add(x.lt(y));
    assertThat(Puzzle.of(model).conflict().constraints()).isEqualTo(model.definitions());
    assertThat(Puzzle.of(model).repair().constraints()).isEqualTo(model.definitions());
  }

  @Test
  void aPuzzleWithASolutionNeedsNoRepair() {
    model.add(x.lt(y));
    assertThat(Puzzle.of(model).repair()).hasToString("nothing to drop");
  }

  @Test
  void anotherModelsVariableCannotBeAssumed() {
    IntVar stranger = new Model().intVar("stranger", 1, 3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzle.of(model).assuming(Atom.eq(stranger, 1)))
        .withMessageContaining("stranger");
  }

  @Test
  void aStepNamesEachConstraintOnceAndInOneWay() {
    model.add("run 1", allDifferent(x, y));
    model.add("run 1 makes 4", x.plus(y).eq(4));
    assertThat(Puzzle.of(model).hint())
        .hasToString("x is not 2: otherwise \"run 1\" and \"run 1 makes 4\" could not both hold");
  }
}
