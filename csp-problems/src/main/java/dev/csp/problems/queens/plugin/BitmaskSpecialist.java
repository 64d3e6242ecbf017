package dev.csp.problems.queens.plugin;

import com.google.common.collect.Iterators;
import dev.csp.model.Atom;
import dev.csp.plugin.Monitor;
import dev.csp.plugin.Parts;
import dev.csp.plugin.Request;
import dev.csp.plugin.Specialist;
import dev.csp.problems.queens.bitmask.QueensCounter;
import dev.csp.problems.queens.bitmask.backtrack.SolutionIterator;
import dev.csp.problems.queens.bitmask.board.MaskedBoard;
import java.util.Iterator;
import java.util.Optional;

/** Puts one model's questions to the bitmask kernels. */
final class BitmaskSpecialist implements Specialist {
  /** Above this size the shared search, with its heuristics, reaches the first boards sooner. */
  private static final int MAX_SIZE_FOR_A_FEW_BOARDS = 20;

  private static final long A_FEW_BOARDS = 10_000;

  private final QueensShape shape;
  private boolean examined;
  private Optional<int[]> allowedColumns = Optional.empty();

  BitmaskSpecialist(QueensShape shape) {
    this.shape = shape;
  }

  @Override
  public Optional<Parts> split(Request request) {
    return boardFor(request)
        .filter(board -> !board.isOpen() || QueensCounter.fitsInHeap(board.size()))
        .map(board -> QueensCounter.split(board, request.threads()));
  }

  @Override
  public Optional<Iterator<int[]>> solutions(Request request) {
    if (shape.size() > MAX_SIZE_FOR_A_FEW_BOARDS && request.solutionsWanted() <= A_FEW_BOARDS) {
      return Optional.empty();
    }
    return boardFor(request).map(board -> list(board, request.monitor()));
  }

  private Iterator<int[]> list(MaskedBoard board, Monitor monitor) {
    return Iterators.transform(new SolutionIterator(board, monitor::shouldStop), this::valuesOf);
  }

  private int[] valuesOf(int[] columns) {
    int[] values = new int[columns.length];
    for (int row = 0; row < values.length; row++) {
      values[row] = shape.firstColumn() + columns[row];
    }
    return values;
  }

  private Optional<MaskedBoard> boardFor(Request request) {
    if (request.needsSharedSearch()) {
      return Optional.empty();
    }
    if (!examined) {
      allowedColumns = AttackTable.allowedColumns(shape, request.monitor());
      examined = !request.monitor().shouldStop();
    }
    return allowedColumns.map(allowed -> assume(allowed.clone(), request));
  }

  private MaskedBoard assume(int[] allowed, Request request) {
    for (Atom fact : request.assumptions()) {
      for (int column = 0; column < allowed.length; column++) {
        if (!fact.relation().holds((long) shape.firstColumn() + column, fact.value())) {
          allowed[fact.variable().index()] &= ~(1 << column);
        }
      }
    }
    return MaskedBoard.of(allowed);
  }
}
