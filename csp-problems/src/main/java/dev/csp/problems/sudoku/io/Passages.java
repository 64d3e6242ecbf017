package dev.csp.problems.sudoku.io;

import dev.csp.problems.sudoku.grid.Boxes;
import dev.csp.problems.sudoku.io.CellRow.Divider;
import dev.csp.problems.sudoku.io.Parsed.Clues;
import dev.csp.problems.sudoku.io.Parsed.Fault;
import dev.csp.problems.sudoku.io.PuzzleScanner.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers rows into passages, and reads each in the one format that fits all of it. A passage is a
 * paragraph with enough rows for a grid, or a run of shorter paragraphs, which are bands of grids.
 * A line that is too long for a row can only be a puzzle, so it waits for nothing.
 */
final class Passages {
  /** The most rows that are held back. Nearly every side divides it. */
  private static final int MAX_ROWS = 3600;

  /** The one width that suits both a row of a grid and a whole puzzle. */
  private static final int SIXTEEN = 16;

  private final @Nullable Format format;
  private final @Nullable Format preferred;
  private final PuzzleDecoder decoder;
  private final GridFormat grids;
  private final Consumer<Parsed> out;
  private final List<CellRow> passage = new ArrayList<>();
  private final List<CellRow> paragraph = new ArrayList<>();
  private Divider divider = Divider.BLANK_LINE;
  private int filledRows;

  /** The last grid, which waits to see whether rules for it follow. */
  private @Nullable Parsed waiting;

  /**
   * Starts with no rows.
   *
   * @param format the only one to try, or null to try each
   * @param preferred the one to take if both fit, or neither does
   */
  Passages(
      @Nullable Format format,
      @Nullable Format preferred,
      PuzzleDecoder decoder,
      Consumer<Parsed> out) {
    this.format = format;
    this.preferred = preferred;
    this.decoder = decoder;
    this.grids = new GridFormat(decoder);
    this.out = out;
  }

  void add(CellRow row) {
    if (!row.isFiller()) {
      passOn();
    }
    Boxes given = decoder.boxes();
    boolean wholePuzzle =
        row.width() > CellRow.WIDEST
            || format == Format.LINES
            || (given != null && row.width() == given.side() * given.side());
    if (!wholePuzzle) {
      hold(row);
    } else if (row.isFiller() && (row.symbols[0] != CellSymbols.EMPTY || row.width() < SIXTEEN)) {
      rule();
    } else {
      end();
      readLine(row, out);
    }
  }

  private void hold(CellRow row) {
    row.above = divider;
    divider = Divider.NONE;
    paragraph.add(row);
    filledRows += row.isFiller() ? 0 : 1;
    if (filledRows >= MAX_ROWS - MAX_ROWS % row.width()) {
      closeParagraph();
      releaseMost();
    } else if (passage.size() + paragraph.size() > 3 * MAX_ROWS) {
      end();
    }
  }

  /** Returns whether the row held last has this many cells. */
  boolean continuesWith(int width) {
    List<CellRow> rows = paragraph.isEmpty() ? passage : paragraph;
    return !rows.isEmpty() && rows.get(rows.size() - 1).width() == width;
  }

  void rule() {
    divider = divider == Divider.NONE ? Divider.RULE : divider;
  }

  void blankLine() {
    divider = Divider.BLANK_LINE;
    if (closeParagraph()) {
      release();
    }
  }

  void fault(Fault fault) {
    end();
    out.accept(fault);
  }

  void title() {
    blankLine();
    release();
  }

  /** Takes a line that states a variant's rule, and refuses the grid above it. */
  void variantRule(Fault fault) {
    title();
    out.accept(
        new Fault(waiting == null ? fault.line() : waiting.line(), fault.line(), fault.cause()));
    waiting = null;
  }

  void end() {
    title();
    passOn();
  }

  private void passOn() {
    if (waiting != null) {
      out.accept(waiting);
      waiting = null;
    }
  }

  /** Adds the paragraph to its passage, and returns whether it makes a whole one. */
  private boolean closeParagraph() {
    if (paragraph.isEmpty()) {
      return false;
    }
    boolean continues = paragraph.get(0).above != Divider.BLANK_LINE;
    List<CellRow> rows =
        continues ? paragraph : AxisLabels.strip(GridFormat.withoutRules(paragraph));
    boolean whole = !continues && !rows.isEmpty() && grids.isWhole(rows);
    if (whole || (!rows.isEmpty() && !passage.isEmpty() && differ(rows, passage))) {
      release();
    }
    filledRows = (passage.isEmpty() ? 0 : filledRows - countFilled(paragraph)) + countFilled(rows);
    passage.addAll(rows);
    paragraph.clear();
    return whole;
  }

  private static boolean differ(List<CellRow> rows, List<CellRow> others) {
    List<CellRow> nearest = others.subList(Math.max(0, others.size() - 3), others.size());
    return CellRow.usualWidth(rows) != CellRow.usualWidth(nearest);
  }

  private void release() {
    if (!passage.isEmpty()) {
      for (Parsed parsed : read(passage)) {
        passOn();
        waiting = parsed;
      }
      passage.clear();
      filledRows = 0;
    }
  }

  /**
   * Makes room in a passage too long to hold. Its rows cannot be counted to its end, but a missing
   * row would shift all later grids and make most of them clash. So the last quarter stays behind,
   * and vouches for the rest.
   */
  private void releaseMost() {
    if (passage.isEmpty() || filledRows < MAX_ROWS - MAX_ROWS % CellRow.usualWidth(passage)) {
      return;
    }
    List<Parsed> found = read(passage);
    List<Parsed> last = found.subList(found.size() * 3 / 4, found.size());
    boolean inStep =
        found.size() >= filledRows
            || 10 * last.stream().filter(Parsed::isSound).count() >= 9L * last.size();
    if (found.size() > 1 && inStep) {
      found.subList(0, found.size() - last.size()).forEach(out);
      passage
          .subList(0, indexAfter(filledRows * (found.size() - last.size()) / found.size()))
          .clear();
    } else {
      out.accept(
          found.size() == 1
              ? found.get(0)
              : Fault.on(
                  passage.get(0).line,
                  "a row seems to be missing from the grids up to line %s;"
                      + " a title above each grid would show where",
                  passage.get(passage.size() - 1).line));
      passage.clear();
    }
    filledRows = countFilled(passage);
  }

  private int indexAfter(int filled) {
    int index = 0;
    for (int seen = 0; seen < filled; index++) {
      seen += passage.get(index).isFiller() ? 0 : 1;
    }
    return index;
  }

  private static int countFilled(List<CellRow> rows) {
    return (int) rows.stream().filter(row -> !row.isFiller()).count();
  }

  private List<Parsed> read(List<CellRow> rows) {
    List<Parsed> asGrids = grids.read(rows);
    if (format != null || decoder.boxes() != null || CellRow.usualWidth(rows) != SIXTEEN) {
      return asGrids;
    }
    List<Parsed> asLines = new ArrayList<>();
    rows.stream().filter(row -> !row.isFiller()).forEach(row -> readLine(row, asLines::add));
    boolean linesFit = !asLines.isEmpty() && asLines.stream().allMatch(Clues.class::isInstance);
    boolean gridsFit =
        asGrids.size() < asLines.size()
            && asGrids.stream().allMatch(Clues.class::isInstance)
            && asGrids.stream().anyMatch(Parsed::isSound);
    if (linesFit != gridsFit) {
      return linesFit ? asLines : asGrids;
    }
    if (preferred != null) {
      return preferred == Format.LINES ? asLines : asGrids;
    }
    long puzzles =
        asLines.stream().filter(it -> it instanceof Clues clues && clues.topValue() > 0).count();
    long faults = asLines.stream().filter(Fault.class::isInstance).count();
    if (!linesFit && (puzzles == 0 || puzzles >= faults)) {
      // Few rows of a 16x16 grid have no clue above 4, so these are puzzles, and some are damaged.
      return puzzles == 0 ? asGrids : asLines;
    }
    return List.of(
        Fault.on(
            rows.get(0).line,
            "the lines of 16 cells, up to line %s, could be 4x4 puzzles%s or the rows of 16x16"
                + " grids%s; choose with --format lines or --format grid",
            rows.get(rows.size() - 1).line,
            linesFit ? "" : objection(asLines),
            gridsFit ? "" : objection(asGrids)));
  }

  private void readLine(CellRow row, Consumer<Parsed> found) {
    if (row.heading != null) {
      found.accept(row.heading);
    }
    found.accept(decoder.line(row));
  }

  private static String objection(List<Parsed> reading) {
    for (Parsed parsed : reading) {
      if (parsed instanceof Fault fault) {
        return " (but on line %s, %s)".formatted(fault.faultyLine(), fault.cause());
      }
    }
    return " (but the clues would clash)";
  }
}
