package dev.csp.problem;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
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
public final class GridView implements View {
  private final int rows;
  private final int columns;
  private final int blockRows;
  private final int blockColumns;
  private final Grid.Cells<?> cells;
  private final Grid.Cells<Boolean> givens;
  private final @Nullable Meaning meaning;

  /** How the cells are tied to the model. */
  private sealed interface Meaning {}

  private record Variables(Grid.Cells<? extends Term<?>> at, @Nullable IntFunction<String> spelling)
      implements Meaning {}

  private record Queens(Grid.Cells<Atom> at) implements Meaning {}

  private GridView(
      int rows,
      int columns,
      int blockRows,
      int blockColumns,
      Grid.Cells<?> cells,
      Grid.Cells<Boolean> givens,
      @Nullable Meaning meaning) {
    this.meaning = meaning;
    this.rows = rows;
    this.columns = columns;
    this.blockRows = blockRows;
    this.blockColumns = blockColumns;
    this.cells = cells;
    this.givens = givens;
  }

  /** Returns a plain board. It asks {@code cells} whenever it is read. */
  public static GridView of(int rows, int columns, Grid.Cells<?> cells) {
    checkArgument(rows >= 0 && columns >= 0, "A grid cannot be %s by %s", rows, columns);
    return new GridView(
        rows,
        columns,
        Math.max(1, rows),
        Math.max(1, columns),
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

  /** Returns this board ruled into blocks of the given height and width. */
  public GridView withBlocks(int height, int width) {
    checkArgument(height > 0 && width > 0, "A block cannot be %s by %s", height, width);
    return new GridView(rows, columns, height, width, cells, givens, meaning);
  }

  /** Returns this board with the cells that the puzzle gives, which a picture marks. */
  public GridView withGivens(Grid.Cells<Boolean> given) {
    return new GridView(
        rows, columns, blockRows, blockColumns, cells, requireNonNull(given), meaning);
  }

  /**
   * Returns this board, in which each cell is a variable whose values are written as {@code
   * spelling} says. A trace then shows every cell's candidates.
   */
  public GridView withVariables(Grid.Cells<IntVar> variables, IntFunction<String> spelling) {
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
    return new GridView(rows, columns, blockRows, blockColumns, cells, givens, newMeaning);
  }

  /** Returns the variable that a cell shows, if the board says. */
  public Optional<IntVar> variable(int row, int column) {
    checkCell(row, column);
    return meaning instanceof Variables variables
            && variables.at().at(row, column).encoded() instanceof IntVar variable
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
    Objects.checkIndex(row, rows);
    Objects.checkIndex(column, columns);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns the height of a block. */
  public int blockRows() {
    return blockRows;
  }

  /** Returns the width of a block. */
  public int blockColumns() {
    return blockColumns;
  }

  /** Returns what the cell shows. Rows and columns count from 0. */
  public String cell(int row, int column) {
    checkCell(row, column);
    return String.valueOf(cells.at(row, column));
  }

  @Override
  public String text() {
    int width =
        IntStream.range(0, rows)
            .flatMap(row -> IntStream.range(0, columns).map(column -> cell(row, column).length()))
            .max()
            .orElse(0);
    StringJoiner lines = new StringJoiner("\n");
    for (int row = 0; row < rows; row++) {
      if (row > 0 && row % blockRows == 0) {
        lines.add(rule(width));
      }
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < columns; column++) {
        line.append(gapBefore(column, " ", " | "));
        line.append(Strings.padStart(cell(row, column), width, ' '));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }

  private String rule(int width) {
    return IntStream.range(0, columns)
        .mapToObj(column -> gapBefore(column, "-", "-+-") + "-".repeat(width))
        .collect(Collectors.joining());
  }

  private String gapBefore(int column, String withinBlock, String betweenBlocks) {
    if (column == 0) {
      return "";
    }
    return column % blockColumns == 0 ? betweenBlocks : withinBlock;
  }

  @Override
  public String toString() {
    return text();
  }
}
