package dev.csp.model;

import static dev.csp.constraints.Constraints.forWindows;
import static dev.csp.model.Expressions.sum;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.csp.search.Solution;
import java.time.DayOfWeek;
import java.util.List;
import org.junit.jupiter.api.Test;

class CollectionsOfVariablesTest {
  private final Model model = new Model();

  @Test
  void eachKeyGetsOneVariableOfItsName() {
    Keyed<Integer, IntVar> slot = model.intVars(List.of(7, 0), 1, 3);

    assertThat(slot.all()).isEqualTo(model.variables()).map(IntVar::name).containsExactly("7", "0");
    assertThat(slot.keys()).containsExactly(7, 0);
    assertThat(slot.of(0).domain()).isEqualTo(Domain.range(1, 3));
    assertThat(slot.ofEach(List.of(0, 7))).containsExactly(slot.of(0), slot.of(7));
    assertThatThrownBy(() -> slot.of(1)).hasMessage("1 has no variable; the keys are [7, 0]");
    assertThat(model.boolVars(List.of("lit")).of("lit").name()).isEqualTo("lit");
    assertThat(model.variables(List.of("Al"), List.of('a', 'b')).of("Al").values())
        .containsExactly('a', 'b');
  }

  @Test
  void aFamilyOfKeyedVariablesHasItsOwnName() {
    List<String> guests = List.of("Bo", "Al");
    Keyed<String, IntVar> seat = model.intVars("seat", guests, 1, 2);
    Keyed<String, Var<DayOfWeek>> day = model.variables("day", guests, DayOfWeek.class);
    model.boolVars("comes", List.of("Al"));
    model.intVars("age", List.of("Al"), Domain.of(30, 40));

    assertThat(model.variables())
        .map(IntVar::name)
        .containsExactly("seat[Bo]", "seat[Al]", "day[Bo]", "day[Al]", "comes[Al]", "age[Al]");
    assertThat(day.keyOf(model.variables().get(3))).contains("Al");
    assertThat(day.keyOf(seat.of("Al"))).isEmpty();
  }

  @Test
  void aRepeatedKeyIsRefusedBeforeAnyVariableIsAdded() {
    assertThatThrownBy(() -> model.intVars("seat", List.of("Al", "Bo", "Al"), 1, 2))
        .hasMessage("Al is a key twice; tell the two apart, or pass a set");
    assertThat(model.variables()).isEmpty();
  }

  @Test
  void valuesComeInTheShapeOfTheirVariables() {
    model.variable("bride", List.of("top"));
    Keyed<String, Var<String>> table =
        model.variables("table", List.of("Bo", "Al"), List.of("rose", "top"));
    Grid<IntVar> cells = model.intGrid("cell", 1, 2, 0, 9);
    Solution found = Solution.of(model.variables(), new int[] {0, 0, 1, 4, 5});

    assertThat(table.of("Al").values()).containsExactly("rose", "top");
    assertThat(found.values(table)).containsExactly(entry("Bo", "top"), entry("Al", "rose"));
    assertThat(found.values(table.all())).containsExactly("top", "rose");
    assertThat(found.values(cells)).isEqualTo(Grid.copyOf(new int[][] {{4, 5}}));
    assertThat(found.values(List.of(sum(cells.cells())))).containsExactly(9);
  }

  @Test
  void definitionsFollowTheirConstraintsIntoCopies() {
    IntVar x = model.intVar("x", 0, 3);
    model.add(model.intVar("next", x.plus(1)).ge(2));
    List<Constraint> all = model.constraints();

    assertThat(model.definitions()).containsExactly(all.get(0));
    assertThat(model.copy().definitions()).containsExactly(all.get(0));
    assertThat(model.copyWithOnly(all).definitions()).containsExactly(all.get(0));
    assertThat(model.copyWithOnly(all.subList(1, 2)).definitions()).isEmpty();
  }

  @Test
  void aGridIsParsedFromCharacters() {
    assertThat(Grid.parseCharacters(" ab#\r\n\n1 2 .\n").rows())
        .containsExactly(List.of('a', 'b', '#'), List.of('1', '2', '.'));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.parseCharacters("🟥🟦\n🟦🟥"))
        .withMessageContaining("Grid.parse");
  }

  @Test
  void aSumRunsOverItems() {
    Keyed<String, IntVar> times = model.intVars(List.of("to", "three"), 0, 9);
    IntExpr letters = sum(times.keys(), word -> times.of(word).times(word.length()));

    assertThat(letters.evaluate(x -> x.index() + 3)).isEqualTo(2 * 3 + 5 * 4);
  }

  @Test
  void windowsSlideOneAtATime() {
    List<IntVar> xs = model.intVars(List.of("a", "b", "c", "d"), 0, 1).all();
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
