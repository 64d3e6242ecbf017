package dev.csp.lab.trace;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.problem.GraphView;
import dev.csp.problem.GridView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The part of a page's picture that never changes, and what the script needs to draw the rest.
 *
 * @param data numbers, texts and lists of them, by name
 * @param spellings how a board writes the values of its variables
 */
record Scenery(String svg, Map<String, ?> data, Map<IntVar, List<String>> spellings) {
  private static final int MAX_SPELT_VALUES = 100;
  private static final int PALETTE = 64;
  private static final int NO_VARIABLE = -1;

  static Scenery of(Stage stage) {
    return switch (stage.kind) {
      case QUEENS -> queens(stage, (GridView) stage.view);
      case CANDIDATES -> candidates(stage, (GridView) stage.view);
      case GRID -> board((GridView) stage.view, stage.longestText(), Map.of(), Map.of());
      case COLOURING, GRAPH -> graph((GraphView) stage.view);
      case NONE, TOO_LARGE, TEXT -> new Scenery("", Map.of(), Map.of());
    };
  }

  private static Scenery queens(Stage stage, GridView grid) {
    List<Atom> squares = cells(grid, (row, column) -> grid.queen(row, column).orElseThrow());
    Map<String, ?> data =
        Map.of(
            "variables", squares.stream().map(atom -> atom.variable().index()).toList(),
            "values", squares.stream().map(Atom::value).toList(),
            "given", stage.firstCells);
    return board(grid, 1, data, Map.of());
  }

  private static Scenery candidates(Stage stage, GridView grid) {
    List<Optional<IntVar>> variables = cells(grid, grid::variable);
    Map<IntVar, List<String>> spellings = new HashMap<>();
    int longest = Math.max(1, stage.longestText());
    for (IntVar x : variables.stream().flatMap(Optional::stream).toList()) {
      Domain values = x.domain();
      IntStream measured = IntStream.of(values.min(), values.max());
      if (values.size() <= MAX_SPELT_VALUES) {
        spellings.put(x, values.stream().mapToObj(value -> grid.spell(x, value)).toList());
        measured = values.stream();
      }
      longest = measured.map(value -> grid.spell(x, value).length()).reduce(longest, Math::max);
    }
    Map<String, ?> data =
        Map.of(
            "variables",
                variables.stream().map(x -> x.map(IntVar::index).orElse(NO_VARIABLE)).toList(),
            "given", stage.firstCells.stream().map(it -> Board.isBlank(it) ? "" : it).toList());
    return board(grid, longest, data, spellings);
  }

  private static <T> List<T> cells(GridView grid, Grid.Cells<T> cells) {
    return Grid.<T>of(grid.height(), grid.width(), cells).cells();
  }

  private static Scenery board(
      GridView grid, int longestText, Map<String, ?> more, Map<IntVar, List<String>> spellings) {
    Board board = new Board(grid, longestText);
    Map<String, Object> data = new TreeMap<>(more);
    data.put("columns", grid.width());
    data.put("rows", grid.height());
    data.put("width", board.cellWidth);
    data.put("height", Board.CELL);
    return new Scenery(board.empty(), data, spellings);
  }

  private static Scenery graph(GraphView view) {
    GraphDrawing drawing = new GraphDrawing(view);
    List<Paint> paints = IntStream.rangeClosed(1, PALETTE).mapToObj(Paint::of).toList();
    Map<String, ?> data =
        new TreeMap<>(
            Map.of(
                "variables", view.variables().stream().map(IntVar::index).toList(),
                "points", drawing.points.stream().map(it -> List.of(it.x(), it.y())).toList(),
                "radius", GraphDrawing.RADIUS,
                "paints", paints.stream().map(it -> List.of(it.fill(), it.ink())).toList()));
    return new Scenery(drawing.empty(), data, Map.of());
  }
}
