package dev.csp.engine.filter.table;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import java.util.Arrays;

/** A column whose variable is a word. */
final class WordColumn extends Column {
  private static final long NEVER_SEEN = 0;

  private final RowSet[] rowsOfBit;
  private final int seenCell;

  WordColumn(Store store, int x, ColumnIndex index, ReversibleSparseBitSet live) {
    super(store, x, index, live, Bits.highest(store.word(x)) + 1);
    this.seenCell = store.allocate(1, NEVER_SEEN);
    this.rowsOfBit = new RowSet[Bits.highest(store.word(x)) + 1];
    for (int bit = 0; bit < rowsOfBit.length; bit++) {
      int position = Arrays.binarySearch(index.values, store.base(x) + bit);
      rowsOfBit[bit] = position < 0 ? RowSet.EMPTY : index.rowsOf[position];
    }
  }

  @Override
  boolean dropRows() {
    long seen = store.get(seenCell);
    long now = store.word(x);
    if (now == seen) {
      return false;
    }
    store.set(seenCell, now);
    live.startGathering();
    if (seen != NEVER_SEEN && Long.bitCount(seen & ~now) <= Long.bitCount(now)) {
      gather(seen & ~now);
      live.dropGathered();
    } else {
      gather(now);
      live.gather(index.wildcards);
      live.keepGathered();
    }
    return true;
  }

  private void gather(long values) {
    for (long rest = values; rest != 0; rest &= rest - 1) {
      live.gather(rowsOfBit[Bits.lowest(rest)]);
    }
  }

  @Override
  void dropValues() {
    long kept = store.word(x);
    for (long rest = kept; rest != 0; rest &= rest - 1) {
      int bit = Bits.lowest(rest);
      if (!hasLiveRow(rowsOfBit[bit], bit)) {
        kept ^= 1L << bit;
      }
    }
    if (kept != store.word(x)) {
      store.retain(x, kept);
      store.set(seenCell, kept);
    }
  }

  @Override
  boolean hasUnnamedValues() {
    // A word loses them all at once, unless a wildcard is live.
    return false;
  }
}
