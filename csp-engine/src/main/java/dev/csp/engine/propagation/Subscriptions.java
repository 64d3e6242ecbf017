package dev.csp.engine.propagation;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;
import java.util.Arrays;

/** Which filters each kind of change to each variable wakes: a mask for each batch concerned. */
final class Subscriptions {
  private static final int KINDS = Store.FIXED + 1;

  private final Store store;
  private final Agenda agenda;

  /** Variable {@code x} has the rows from {@code firstRow[x]} to before {@code firstRow[x + 1]}. */
  private final int[] firstRow;

  private final int[] batchOfRow;
  private final long[] masks;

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
          for (int change = 0; change < KINDS; change++) {
            woken[KINDS * (rowsEnd[x] - 1) + change] |= covers(event, change) ? 1L << seat : 0;
          }
        });
    this.firstRow = starts;
    this.batchOfRow = batches;
    this.masks = woken;
  }

  /** Wakes the filters that watch the changes logged from {@code from} to before {@code to}. */
  void wakeFor(int from, int to) {
    if (batchOfRow.length == 0) {
      return;
    }
    int variables = store.variableCount();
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

  private static boolean covers(Event event, int change) {
    return change == Store.FIXED
        || switch (event) {
          case FIXED -> false;
          case MIN -> (change & Store.MIN_CHANGED) != 0;
          case MAX -> (change & Store.MAX_CHANGED) != 0;
          case BOUNDS -> change != 0;
          case ANY -> true;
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
