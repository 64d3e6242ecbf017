package dev.csp.problems.queens.bitmask;

import java.util.ArrayList;
import java.util.List;

/** Lists the ways to fill a few neighbouring rows with queens, using exactly the given columns. */
final class Placements {
  private final List<byte[]> found = new ArrayList<>();
  private final byte[] columnOfRow;

  private Placements(int rows) {
    columnOfRow = new byte[rows];
  }

  /** Returns each placement as the column of each row. */
  static List<byte[]> on(int columns) {
    Placements placements = new Placements(Integer.bitCount(columns));
    placements.extend(0, columns, 0, 0);
    return placements.found;
  }

  /** Returns the number of placements on so many columns if no two queens ever clashed. */
  static int atMost(int columns) {
    return columns <= 1 ? 1 : columns * atMost(columns - 1);
  }

  private void extend(int row, int unused, int rising, int falling) {
    if (unused == 0) {
      found.add(columnOfRow.clone());
    }
    for (int free = unused & ~(rising | falling); free != 0; free &= free - 1) {
      int queen = Integer.lowestOneBit(free);
      columnOfRow[row] = (byte) Integer.numberOfTrailingZeros(queen);
      extend(row + 1, unused ^ queen, (rising | queen) << 1, (falling | queen) >>> 1);
    }
  }
}
