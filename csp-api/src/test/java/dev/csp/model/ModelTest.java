package dev.csp.model;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class ModelTest {
  private final Model model = new Model();
  private final IntVar x = model.intVar("x", 1, 4);
  private final IntVar y = model.intVar("y", Domain.of(1, 9));

  @Test
  void printsAsAPersonWouldWriteIt() {
    Var<String> pet = model.variable("pet", List.of("cat", "dog"));
    model.add(x.times(2).minus(y).plus(3).le(y.negate()));
    model.add(allDifferent(x.plus(1), y));
    model.add(pet.ne("dog"));
    model.add(pet.eq("emu"));
    model.add("x is even", satisfying(x, value -> value % 2 == 0));
    model.add(Expressions.count(List.of(pet), "dog").le(x.negate().pow(2)));
    model.add(Expressions.ifThenElse(pet.eq("cat"), x, y).ge(2));

    assertThat(model)
        .hasToString(
            """
            x in {1..4}
            y in {1, 9}
            pet in {cat, dog}
            2 * x - y + 3 <= -y
            allDifferent(x + 1, y)
            pet != dog
            pet = emu
            x is even
            count([pet], dog) <= (-x) ^ 2
            (if pet = cat then x else y) >= 2
            """);
  }

  @Test
  void checkFindsAClashBeforeEverythingIsAssigned() {
    IntVar z = model.intVar("z", 1, 4);
    model.add("apart", allDifferent(x, y, z));
    model.add(x.lt(z));
    PartialAssignment placed = PartialAssignment.empty().with(x, 1);

    assertThat(model.check(placed.with(y, 9))).isEmpty();
    assertThat(model.check(placed.with(y, 1))).hasToString("[apart]");
    assertThat(model.check(placed.with(z, 1))).hasToString("[apart, x < z]");
  }

  @Test
  void aCopyGrowsApart() {
    Model copy = model.copy();
    IntVar extra = copy.intVar("extra", 0, 1);
    copy.add(x.ne(extra));
    model.intVar("other", 0, 1);

    assertThat(model.constraints()).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.add(x.ne(extra)))
        .withMessage("x != extra uses extra, a variable of another model");
  }

  @Test
  void errorsNameTheVariableAndTheValue() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.intVar("z", 5, 4))
        .withMessage("z has no values: its min, 5, is above its max, 4");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.variable("word", List.of()))
        .withMessageStartingWith("word has no values");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PartialAssignment.empty().with(y, 5))
        .withMessage("y cannot be 5: its domain is {1, 9}");
  }

  @Test
  void whatCouldOverflowIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> x.times(1L << 60));
    assertThatIllegalArgumentException().isThrownBy(() -> x.minus(Long.MIN_VALUE));
    assertThatIllegalArgumentException().isThrownBy(() -> x.times(1L << 59).le(x.times(-1L << 59)));
  }

  @Test
  void aLongSumFlattensWithoutRecursion() {
    IntExpr sum = Expressions.constant(0);
    for (IntVar term : model.intVars("term", 100_000, 0, 1)) {
      sum = sum.plus(term);
    }
    assertThat(sum.evaluate(variable -> 1)).isEqualTo(100_000);
  }

  @Test
  void sharedPartsFlattenOnce() {
    IntExpr previous = x;
    IntExpr current = y;
    for (int i = 0; i < 50; i++) {
      IntExpr next = previous.plus(current);
      previous = current;
      current = next;
    }
    assertThat(current).hasToString("20365011074 * y + 12586269025 * x");
  }
}
