package dev.csp.problems.sudoku;

import java.util.ArrayList;
import java.util.List;

/**
 * Gathers rows into blocks, each of which should be a whole number of puzzles. Blank lines divide
 * the rows into paragraphs. One with enough rows for a grid is a block, and so is a run of shorter
 * ones, which are taken to be bands.
 */
final class Layout {
  /** The most rows held back to see whether they make whole grids. */
  private static final int MAX_ROWS = 3600;

  private final Entries entries;
  private final List<Row> paragraph = new ArrayList<>();
  private final List<Paragraph> bands = new ArrayList<>();
  private int bandRows;

  Layout(Entries entries) {
    this.entries = entries;
  }

  /** Takes a line of cells. */
  void row(Row row) {
    if (entries.isWholePuzzle(row)) {
      if (!row.mayBeFiller() || row.symbols[0] == Symbols.EMPTY) {
        finish();
        entries.addLine(row);
      }
      return;
    }
    if (row.isNumber && row.width() < BoxShape.MIN_SIDE) {
      gap();
    }
    paragraph.add(row);
    if (bandRows + paragraph.size() >= MAX_ROWS - MAX_ROWS % row.width()) {
      finish();
    }
  }

  /** Takes a line that cannot be read. */
  void fault(int line, String cause) {
    finish();
    entries.addError(line, cause);
  }

  /** Takes a blank line. */
  void gap() {
    if (paragraph.isEmpty()) {
      return;
    }
    Paragraph ended =
        Paragraph.tidy(paragraph, !entries.hasBegun() && bands.isEmpty(), entries.givenShape());
    paragraph.clear();
    if (ended.rows().isEmpty()) {
      return;
    }
    boolean whole = ended.rows().size() >= ended.width();
    if (whole || (!bands.isEmpty() && bands.get(0).width() != ended.width())) {
      endBlock();
    }
    bands.add(ended);
    bandRows += ended.rows().size();
    if (whole) {
      endBlock();
    }
  }

  /** Ends whatever is being read: at a title, or at the end of the text. */
  void finish() {
    gap();
    endBlock();
  }

  private void endBlock() {
    if (!bands.isEmpty()) {
      new Block(bands).addTo(entries);
      bands.clear();
      bandRows = 0;
    }
  }
}
