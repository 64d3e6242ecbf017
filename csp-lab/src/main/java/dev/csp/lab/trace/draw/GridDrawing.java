package dev.csp.lab.trace.draw;

import dev.csp.problem.GridView;
import java.util.ArrayList;
import java.util.List;

/** Draws a grid or a chessboard. Blank cells cost nothing, so the largest boards stay small. */
final class GridDrawing {
  static final int CELL = 40;

  private static final int LETTER_WIDTH = 14;
  private static final int PADDING = 12;
  private static final int MAX_LETTERS = 30;

  private record Mark(int x, int y, String text, boolean given) {}

  private record Values(
      int width,
      int height,
      int cellWidth,
      boolean chess,
      String thinRules,
      String thickRules,
      List<Mark> queens,
      List<Mark> filled,
      List<Mark> shaded,
      List<Mark> texts) {}

  final int cellWidth;
  private final GridView grid;
  private final boolean chess;

  GridDrawing(GridView grid, int longestText) {
    this.grid = grid;
    this.chess = grid.height() > 0 && grid.width() > 0 && grid.queen(0, 0).isPresent();
    this.cellWidth =
        chess ? CELL : Math.max(CELL, PADDING + LETTER_WIDTH * Math.min(longestText, MAX_LETTERS));
  }

  static boolean isBlank(String text) {
    return text.equals(".") || text.equals("?") || text.isBlank();
  }

  static Drawing draw(GridView grid) {
    List<Mark> cells = new ArrayList<>();
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        String text = grid.cell(row, column);
        if (!isBlank(text)) {
          cells.add(new Mark(column, row, text, grid.isGiven(row, column)));
        }
      }
    }
    int longest = cells.stream().mapToInt(cell -> cell.text().length()).max().orElse(0);
    return new GridDrawing(grid, longest).with(cells);
  }

  String empty() {
    return with(List.of()).inPage();
  }

  private Drawing with(List<Mark> cells) {
    List<Mark> queens = new ArrayList<>();
    List<Mark> filled = new ArrayList<>();
    List<Mark> shaded = new ArrayList<>();
    List<Mark> texts = new ArrayList<>();
    for (Mark cell : cells) {
      int x = cell.x() * cellWidth;
      int y = cell.y() * CELL;
      Mark corner = new Mark(x, y, "", cell.given());
      if (cell.given()) {
        shaded.add(corner);
      }
      if (chess && cell.text().equals("Q")) {
        queens.add(corner);
      } else if (chess || cell.text().equals("#")) {
        filled.add(corner);
      } else {
        texts.add(new Mark(x + cellWidth / 2, y + CELL / 2, cell.text(), cell.given()));
      }
    }
    int width = grid.width() * cellWidth;
    int height = grid.height() * CELL;
    String thin = chess ? "" : rules(1, 1);
    String thick = rules(grid.blockHeight(), grid.blockWidth());
    Values values =
        new Values(width, height, cellWidth, chess, thin, thick, queens, filled, shaded, texts);
    return new Drawing(width, height, Drawing.TEMPLATES.render("board.svg", values));
  }

  /** Returns a path with a line after every so many rows, and every so many columns. */
  private String rules(int rows, int columns) {
    StringBuilder path = new StringBuilder();
    for (int row = rows; row < grid.height(); row += rows) {
      path.append("M0 ").append(row * CELL).append('h').append(grid.width() * cellWidth);
    }
    for (int column = columns; column < grid.width(); column += columns) {
      path.append('M').append(column * cellWidth).append(" 0v").append(grid.height() * CELL);
    }
    return path.toString();
  }
}
