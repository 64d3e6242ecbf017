package dev.csp.engine.propagation;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which filters each kind of change to each variable wakes: a mask for each batch concerned. */
final class Subscriptions {
  private static final int KINDS = Store.FIXED + 1;

  private final Store store;
  private final Agenda agenda;

  /** Variable {@code x} has the rows from {@code firstRow[x]} to before {@code firstRow[x + 1]}. */
  private final int[] firstRow;

  private final int[] batchOfRow;
  private final long[] masks;

  /**
   * A short cut for small puzzles, where one batch has all the watchers and each watches every
   * change: a mask for each variable, then an empty one for the cells that are not variables.
   */
  private final long @Nullable [] onlyMasks;

  Subscriptions(Store store, Agenda agenda) {
    this.store = store;
    this.agenda = agenda;
    int variables = store.variableCount();
    int[] lastBatch = new int[variables];
    int[] starts = new int[variables + 1];

    Arrays.fill(lastBatch, -1);
    forEachWatch(
        (seat, x, event) -> {
          starts[x + 1] += lastBatch[x] == seat >> 6 ? 0 : 1;
          lastBatch[x] = seat >> 6;
        });
    for (int x = 0; x < variables; x++) {
      starts[x + 1] += starts[x];
    }

    int[] batches = new int[starts[variables]];
    long[] woken = new long[Math.multiplyExact(KINDS, batches.length)];
    int[] rowsEnd = starts.clone();
    forEachWatch(
        (seat, x, event) -> {
          if (rowsEnd[x] == starts[x] || batches[rowsEnd[x] - 1] != seat >> 6) {
            batches[rowsEnd[x]++] = seat >> 6;
          }
          for (int changes = changesFor(event); changes != 0; changes &= changes - 1) {
            woken[KINDS * (rowsEnd[x] - 1) + Integer.numberOfTrailingZeros(changes)] |= 1L << seat;
          }
        });
    this.firstRow = starts;
    this.batchOfRow = batches;
    this.masks = woken;
    this.onlyMasks = oneMaskEach();
  }

  /** Wakes the filters that watch the changes logged from {@code from} to before {@code to}. */
  void wakeFor(int from, int to) {
    if (batchOfRow.length == 0) {
      return;
    }
    int variables = store.variableCount();
    if (onlyMasks != null) {
      long woken = 0;
      for (int entry = from; entry < to; entry++) {
        woken |= onlyMasks[Math.min(store.loggedCell(entry), variables)];
      }
      agenda.wake(batchOfRow[0], woken);
      return;
    }
    for (int entry = from; entry < to; entry++) {
      int x = store.loggedCell(entry);
      if (x < variables) {
        int change = store.changeAt(entry);
        for (int row = firstRow[x]; row < firstRow[x + 1]; row++) {
          agenda.wake(batchOfRow[row], masks[KINDS * row + change]);
        }
      }
    }
  }

  /** Returns the table for {@link #onlyMasks}, or null if it would not say everything. */
  private long @Nullable [] oneMaskEach() {
    long[] table = new long[firstRow.length];
    for (int x = 0; x < table.length - 1; x++) {
      for (int row = firstRow[x]; row < firstRow[x + 1]; row++) {
        table[x] = masks[KINDS * row];
        if (batchOfRow[row] != batchOfRow[0] || table[x] != masks[KINDS * row + Store.FIXED]) {
          return null;
        }
      }
    }
    return table;
  }

  /** Returns a bit for each result of {@link Store#changeAt} that counts as {@code event}. */
  private static int changesFor(Event event) {
    int fixed = 1 << Store.FIXED;
    int both = fixed | (1 << (Store.MIN_CHANGED | Store.MAX_CHANGED));
    return switch (event) {
      case FIXED -> fixed;
      case MIN -> both | (1 << Store.MIN_CHANGED);
      case MAX -> both | (1 << Store.MAX_CHANGED);
      case BOUNDS -> both | (1 << Store.MIN_CHANGED) | (1 << Store.MAX_CHANGED);
      case ANY -> (1 << KINDS) - 1;
    };
  }

  private interface Watch {
    void accept(int seat, int x, Event event);
  }

  private void forEachWatch(Watch action) {
    for (int seat = 0; seat < agenda.seatCount(); seat++) {
      Filter filter = agenda.at(seat);
      for (int position = 0; filter != null && position < filter.scope().length; position++) {
        store.meter().spend(1);
        Event event = filter.wakesOn(position);
        if (event != null) {
          action.accept(seat, filter.scope()[position], event);
        }
      }
    }
  }
}
