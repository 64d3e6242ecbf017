package dev.csp.problems.queens.bitmask.backtrack;

import dev.csp.plugin.Parts;
import dev.csp.problems.queens.bitmask.QueensCounter;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Splits any board by placing its first few queens, and counts each part by backtracking. */
public final class BacktrackingParts implements Parts {
  /** A board that stands for {@code weight} boards with as many solutions each. */
  private record Part(MaskedBoard board, int filledRows, int weight) {}

  private final int boardSize;
  private final List<Part> parts;

  public BacktrackingParts(MaskedBoard board) {
    boardSize = board.size();
    int wanted = boardSize <= QueensCounter.LARGEST_WITHOUT_THREADS ? 2 : 2048;
    Deque<Part> queue = new ArrayDeque<>();
    queue.add(new Part(board, 0, 1));
    while (!queue.isEmpty()
        && queue.size() < wanted
        && queue.element().filledRows() != MaskedBoard.allColumns(boardSize)) {
      split(queue.remove(), queue);
    }
    parts = List.copyOf(queue);
  }

  private void split(Part part, Deque<Part> queue) {
    MaskedBoard board = part.board();
    int row = tightestEmptyRow(part);
    boolean symmetric = board.isOwnMirrorImage();
    for (int squares = board.allowed(row); squares != 0; squares &= squares - 1) {
      int column = Integer.numberOfTrailingZeros(squares);
      int image = boardSize - 1 - column;
      if (!symmetric || column <= image) {
        int weight = part.weight() * (symmetric && column < image ? 2 : 1);
        queue.add(new Part(board.withQueen(row, column), part.filledRows() | 1 << row, weight));
      }
    }
  }

  private int tightestEmptyRow(Part part) {
    int tightest = 0;
    int fewest = Integer.MAX_VALUE;
    for (int row = 0; row < boardSize; row++) {
      int squares = Integer.bitCount(part.board().allowed(row));
      if ((part.filledRows() & 1 << row) == 0 && squares < fewest) {
        tightest = row;
        fewest = squares;
      }
    }
    return tightest;
  }

  @Override
  public int size() {
    return parts.size();
  }

  @Override
  public String scheme() {
    return "backtracking-1";
  }

  @Override
  public int maxThreads() {
    return boardSize <= QueensCounter.LARGEST_WITHOUT_THREADS ? 1 : Integer.MAX_VALUE;
  }

  @Override
  public Map<String, Object> details() {
    return Map.of("kernel", "backtracking");
  }

  @Override
  public Counter newCounter(BooleanSupplier stop) {
    Backtracker search = new Backtracker(boardSize, /* lexicographic= */ false, stop);
    return number -> {
      Part part = parts.get(number);
      search.start(part.board());
      long solutions = 0;
      while (search.advance()) {
        solutions++;
      }
      return solutions * part.weight();
    };
  }
}
