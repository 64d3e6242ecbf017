package dev.csp.problems.sudoku;

import com.google.common.collect.Lists;
import java.util.List;

/** Rows of one width that belong together. They make whole puzzles, or else one error. */
final class Block {
  /** The one width that suits both a row of a grid and a whole puzzle. */
  private static final int SIXTEEN = 16;

  private final List<Paragraph> paragraphs;
  private final List<Row> rows;
  private final int side;

  Block(List<Paragraph> paragraphs) {
    this.paragraphs = paragraphs;
    rows = paragraphs.stream().flatMap(paragraph -> paragraph.rows().stream()).toList();
    side = paragraphs.get(0).width();
  }

  void addTo(Entries entries) {
    if (side == SIXTEEN && entries.givenShape() == null && couldBeSmallPuzzles()) {
      if (!couldBeLargeGrid()) {
        withoutFillers().forEach(entries::addLine);
        return;
      }
      if (rows.stream().noneMatch(Block::exceedsFour)) {
        entries.addError(
            rows.get(0).line,
            "16 lines of 16 cells could be one 16x16 grid or sixteen 4x4 puzzles;"
                + " give the box shape, 4x4 or 2x2");
        return;
      }
    }
    addGrids(entries);
  }

  /** Goes by the majority, so that one slip does not change how every line is read. */
  private boolean couldBeSmallPuzzles() {
    long large = rows.stream().filter(Block::exceedsFour).count();
    return rows.stream().filter(row -> row.has(Symbols::isClue)).count() >= 2 * large;
  }

  private static boolean exceedsFour(Row row) {
    return row.has(symbol -> Symbols.isClue(symbol) && Alphabet.LETTERS.value(symbol, SIXTEEN) > 4);
  }

  private boolean couldBeLargeGrid() {
    if (rows.size() % SIXTEEN != 0) {
      return false;
    }
    try {
      return !Decoder.decode(rows.subList(0, SIXTEEN), BoxShape.forSide(SIXTEEN)).hasClash();
    } catch (IllegalArgumentException notAGrid) {
      return false;
    }
  }

  private void addGrids(Entries entries) {
    List<Row> kept = withoutSpacers();
    Row first = rows.get(0);
    Row odd = rows.stream().filter(row -> row.width() != side).findFirst().orElse(null);
    if (rows.size() == 1) {
      entries.addLine(first);
    } else if (odd != null && kept.size() % side != 0) {
      entries.addError(odd.line, Entries.wrongWidth(odd, side));
    } else if (paragraphs.get(0).unclearEdges()
        || (kept.size() > side && kept.stream().anyMatch(Row::mayBeFiller))) {
      entries.addError(
          first.line,
          "rows or columns with nothing in them could be part of a grid or lie outside it;"
              + " delete those outside, or write 0 for each blank");
    } else if (kept.size() % side != 0 || !bandsAlign()) {
      entries.addError(
          first.line,
          "%s rows of %s cells, up to line %s, do not make whole grids of %s rows each"
              .formatted(rows.size(), side, rows.get(rows.size() - 1).line, side));
    } else {
      Lists.partition(kept, side).forEach(entries::addGrid);
    }
  }

  /** Drops a spreadsheet's empty rows if they are plainly around or between whole grids. */
  private List<Row> withoutSpacers() {
    List<Row> filled = withoutFillers();
    if (rows.size() <= side || filled.isEmpty()) {
      return rows;
    }
    List<Row> trimmed =
        rows.subList(rows.indexOf(filled.get(0)), rows.indexOf(filled.get(filled.size() - 1)) + 1);
    if (trimmed.size() == side) {
      return trimmed;
    }
    int seen = 0;
    for (Row row : rows) {
      if (!row.mayBeFiller()) {
        seen++;
      } else if (seen % side != 0 && filled.size() != side) {
        return rows;
      }
    }
    return filled;
  }

  private List<Row> withoutFillers() {
    return rows.stream().filter(row -> !row.mayBeFiller()).toList();
  }

  /** Returns whether each grid made of bands ends where a band does. */
  private boolean bandsAlign() {
    int filled = 0;
    for (Paragraph band : paragraphs) {
      filled = filled % side + band.rows().size();
      if (filled > side && paragraphs.size() > 1) {
        return false;
      }
    }
    return true;
  }
}
