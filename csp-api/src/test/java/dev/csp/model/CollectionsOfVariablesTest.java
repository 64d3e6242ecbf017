package dev.csp.model;

import static dev.csp.constraints.Constraints.forWindows;
import static dev.csp.model.Expressions.sum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import org.junit.jupiter.api.Test;

class CollectionsOfVariablesTest {
  private final Model model = new Model();

  @Test
  void eachDistinctKeyGetsOneVariableOfItsName() {
    Keyed<Integer, IntVar> slot = model.intVars(List.of(7, 0, 7), 1, 3);

    assertThat(slot).isEqualTo(model.variables()).map(IntVar::name).containsExactly("7", "0");
    assertThat(slot.keys()).containsExactly(7, 0);
    assertThat(slot.of(0).domain()).isEqualTo(Domain.range(1, 3));
    assertThat(slot.ofEach(List.of(0, 7))).containsExactly(slot.get(1), slot.get(0));
    assertThatThrownBy(() -> slot.of(1)).hasMessage("1 has no variable; the keys are [7, 0]");
    assertThat(model.boolVars(List.of("lit")).of("lit").name()).isEqualTo("lit");
    assertThat(model.variables(List.of("Al"), List.of('a', 'b')).of("Al").values())
        .containsExactly('a', 'b');
  }

  @Test
  void aSumRunsOverItems() {
    Keyed<String, IntVar> times = model.intVars(List.of("to", "three"), 0, 9);
    IntExpr letters = sum(times.keys(), word -> times.of(word).times(word.length()));

    assertThat(letters.evaluate(x -> x.index() + 3)).isEqualTo(2 * 3 + 5 * 4);
  }

  @Test
  void windowsSlideOneAtATime() {
    List<IntVar> xs = model.intVars(List.of("a", "b", "c", "d"), 0, 1);
    model.add(forWindows(xs, 3, window -> sum(window).le(2)));
    model.add(forWindows(xs, 5, window -> sum(window).le(0)));

    assertThat(model.constraints())
        .map(Constraint::toString)
        .containsExactly("a + b + c <= 2", "b + c + d <= 2");
    assertThatThrownBy(() -> forWindows(xs, 0, window -> sum(window).le(0)))
        .hasMessage("A window cannot be 0 long");
  }

  @Test
  void aGridIsParsedAndCutIntoRegions() {
    Grid<String> labels = Grid.parse("\n b  b\ta\r\n\nc b a\n");
    Grid<Integer> cells = Grid.copyOf(new int[][] {{1, 2, 3}, {4, 5, 6}});

    assertThat(cells.regions(labels))
        .containsExactly(
            entry("b", List.of(1, 2, 5)), entry("a", List.of(3, 6)), entry("c", List.of(4)));
    assertThatThrownBy(() -> Grid.parse("a b\nc")).hasMessageContaining("Row 1 has 1 cells");
    assertThatThrownBy(() -> cells.regions(Grid.parse("a b\nc d\ne f")))
        .hasMessage("Labels of 3 by 2 do not fit a 2 by 3 grid");
  }
}
