package dev.csp.problem;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import dev.csp.model.Grid;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A board of cells, perhaps ruled into blocks. */
public final class GridView implements View {
  private final int rows;
  private final int columns;
  private final int blockRows;
  private final int blockColumns;
  private final Grid.Cells<?> cells;

  private GridView(int rows, int columns, int blockRows, int blockColumns, Grid.Cells<?> cells) {
    this.rows = rows;
    this.columns = columns;
    this.blockRows = blockRows;
    this.blockColumns = blockColumns;
    this.cells = cells;
  }

  /** Returns a plain board. It asks {@code cells} whenever it is read. */
  public static GridView of(int rows, int columns, Grid.Cells<?> cells) {
    checkArgument(rows >= 0 && columns >= 0, "A grid cannot be %s by %s", rows, columns);
    return new GridView(rows, columns, Math.max(1, rows), Math.max(1, columns), cells);
  }

  /** Returns a plain board that shows each cell of {@code grid}. */
  public static GridView of(Grid<?> grid) {
    return of(grid.height(), grid.width(), grid::get);
  }

  /** Returns this board ruled into blocks of the given height and width. */
  public GridView withBlocks(int height, int width) {
    checkArgument(height > 0 && width > 0, "A block cannot be %s by %s", height, width);
    return new GridView(rows, columns, height, width, cells);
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
    return String.valueOf(
        cells.at(Objects.checkIndex(row, rows), Objects.checkIndex(column, columns)));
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
