package dev.csp.problems.queens.bitmask.backtrack;

import com.google.common.collect.AbstractIterator;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists the solutions of a board lazily and once each, as the column of each row, from 0. On an
 * open board the order is lexicographic. It starts no threads.
 */
public final class SolutionIterator extends AbstractIterator<int[]> {
  private final Backtracker search;

  /** The listing ends early once {@code stop} is true or the listing thread is interrupted. */
  public SolutionIterator(MaskedBoard board, BooleanSupplier stop) {
    search = new Backtracker(board.size(), board.isOpen(), new StopFlag(stop));
    search.start(board);
  }

  @Override
  protected int @Nullable [] computeNext() {
    return search.advance() ? search.solution() : endOfData();
  }
}
