package dev.csp.problem;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.csp.model.Assignment;
import dev.csp.model.Atom;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Term;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board of cells, perhaps ruled into blocks. */
@CheckReturnValue
public final class GridView implements View {
  private final int height;
  private final int width;
  private final int blockHeight;
  private final int blockWidth;
  private final Grid.Cells<?> cells;
  private final Grid.Cells<Boolean> givens;
  private final @Nullable Meaning meaning;

  /** How the cells are tied to the model. */
  private sealed interface Meaning {}

  private record Variables(
      Grid.Cells<? extends @Nullable Term<?>> at, @Nullable IntFunction<String> spelling)
      implements Meaning {}

  private record Queens(Grid.Cells<Atom> at) implements Meaning {}

  private GridView(
      int height,
      int width,
      int blockHeight,
      int blockWidth,
      Grid.Cells<?> cells,
      Grid.Cells<Boolean> givens,
      @Nullable Meaning meaning) {
    this.meaning = meaning;
    this.height = height;
    this.width = width;
    this.blockHeight = blockHeight;
    this.blockWidth = blockWidth;
    this.cells = cells;
    this.givens = givens;
  }

  /** Returns a plain board. It asks {@code cells} whenever it is read. */
  public static GridView of(int height, int width, Grid.Cells<?> cells) {
    checkArgument(height >= 0 && width >= 0, "A grid cannot be %s by %s", height, width);
    return new GridView(
        height,
        width,
        Math.max(1, height),
        Math.max(1, width),
        cells,
        (row, column) -> false,
        null);
  }

  /** Returns a plain board that shows each cell of {@code grid}. */
  public static GridView of(Grid<?> grid) {
    return of(grid.height(), grid.width(), grid::get);
  }

  /**
   * Returns a board that shows each variable's value in {@code state}, or "?" if it has none. A
   * trace shows its candidates.
   */
  public static GridView of(Grid<? extends Term<?>> variables, Assignment state) {
    return of(variables.map(state::label)).meaning(new Variables(variables::get, null));
  }

  /** Returns the chessboard of {@link #withQueens}, showing the queens placed in {@code state}. */
  public static GridView ofQueens(Grid<Atom> occupied, Assignment state) {
    Grid<String> squares =
        occupied.map(it -> state.isAssigned(it.variable()) && it.isSatisfiedBy(state) ? "Q" : ".");
    return of(squares).withQueens(occupied::get);
  }

  /** Returns this board ruled into blocks of so many rows and columns. */
  public GridView withBlocks(int rows, int columns) {
    checkArgument(rows > 0 && columns > 0, "A block cannot be %s by %s", rows, columns);
    return new GridView(height, width, rows, columns, cells, givens, meaning);
  }

  /** Returns this board with the cells that the puzzle gives, which a picture marks. */
  public GridView withGivens(Grid.Cells<Boolean> given) {
    return new GridView(
        height, width, blockHeight, blockWidth, cells, requireNonNull(given), meaning);
  }

  /**
   * Returns this board, in which each cell is a variable whose values are written as {@code
   * spelling} says. A trace then shows every cell's candidates.
   *
   * @param variables gives null for a cell that has none, such as a black one, which keeps its text
   */
  public GridView withVariables(
      Grid.Cells<@Nullable IntVar> variables, IntFunction<String> spelling) {
    return meaning(new Variables(requireNonNull(variables), requireNonNull(spelling)));
  }

  /**
   * Returns this board as a chessboard, with a queen wherever the square's atom holds. A trace then
   * shows which squares are attacked, and which have been pruned. In a picture, a cell that shows
   * {@code Q} has a queen, and any other but a dot is blocked.
   *
   * @param occupied gives atoms of the form {@code variable = value}
   */
  public GridView withQueens(Grid.Cells<Atom> occupied) {
    return meaning(new Queens(requireNonNull(occupied)));
  }

  private GridView meaning(Meaning newMeaning) {
    return new GridView(height, width, blockHeight, blockWidth, cells, givens, newMeaning);
  }

  /** Returns the variable that a cell shows, if the board says. */
  public Optional<IntVar> variable(int row, int column) {
    checkCell(row, column);
    Term<?> term = meaning instanceof Variables variables ? variables.at().at(row, column) : null;
    return term != null && term.encoded() instanceof IntVar variable
        ? Optional.of(variable)
        : Optional.empty();
  }

  /** Returns how a value of a cell's {@code variable} is written on this board. */
  public String spell(IntVar variable, int value) {
    return meaning instanceof Variables variables && variables.spelling() != null
        ? variables.spelling().apply(value)
        : variable.label(value);
  }

  /** Returns the atom that puts a queen on a square, if this is a chessboard. */
  public Optional<Atom> queen(int row, int column) {
    checkCell(row, column);
    return meaning instanceof Queens queens
        ? Optional.of(queens.at().at(row, column))
        : Optional.empty();
  }

  /** Returns whether the puzzle gives this cell, as far as the board says. */
  public boolean isGiven(int row, int column) {
    checkCell(row, column);
    return givens.at(row, column);
  }

  private void checkCell(int row, int column) {
    Objects.checkIndex(row, height);
    Objects.checkIndex(column, width);
  }

  /** Returns the number of rows. */
  public int height() {
    return height;
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the height of a block. */
  public int blockHeight() {
    return blockHeight;
  }

  /** Returns the width of a block. */
  public int blockWidth() {
    return blockWidth;
  }

  /** Returns what the cell shows. Rows and columns count from 0. */
  public String cell(int row, int column) {
    checkCell(row, column);
    return String.valueOf(cells.at(row, column));
  }

  @Override
  public String text() {
    int cellWidth =
        IntStream.range(0, height)
            .flatMap(row -> IntStream.range(0, width).map(column -> cell(row, column).length()))
            .max()
            .orElse(0);
    StringJoiner lines = new StringJoiner("\n");
    for (int row = 0; row < height; row++) {
      if (row > 0 && row % blockHeight == 0) {
        lines.add(rule(cellWidth));
      }
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < width; column++) {
        line.append(gapBefore(column, " ", " | "));
        line.append(Strings.padStart(cell(row, column), cellWidth, ' '));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }

  private String rule(int cellWidth) {
    return IntStream.range(0, width)
        .mapToObj(column -> gapBefore(column, "-", "-+-") + "-".repeat(cellWidth))
        .collect(Collectors.joining());
  }

  private String gapBefore(int column, String withinBlock, String betweenBlocks) {
    if (column == 0) {
      return "";
    }
    return column % blockWidth == 0 ? betweenBlocks : withinBlock;
  }

  @Override
  public String toString() {
    return text();
  }
}
