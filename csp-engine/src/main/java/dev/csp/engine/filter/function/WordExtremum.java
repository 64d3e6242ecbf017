package dev.csp.engine.filter.function;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;

/**
 * As {@link Extremum}, for words. Domain consistent. The names here are for the largest, and <em>up
 * to</em> means <em>down to</em> for the smallest.
 */
public final class WordExtremum extends Filter {
  private final boolean largest;
  private final int count;
  private final int result;

  public WordExtremum(int[] operands, int result, boolean largest) {
    super(Ints.concat(operands, new int[] {result}));
    this.largest = largest;
    this.count = operands.length;
    this.result = result;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    long offered = 0;
    int floor = largest ? Integer.MIN_VALUE : Integer.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      int x = scope[i];
      offered |= aligned(store, x, result);
      floor = largest ? Math.max(floor, store.min(x)) : Math.min(floor, store.max(x));
    }
    if (!store.retain(result, offered)
        || !(largest ? store.atLeast(result, floor) : store.atMost(result, floor))) {
      return false;
    }
    int ceiling = top(store, store.word(result));
    int leader = -1;
    long offeredByOthers = 0;
    for (int i = 0; i < count; i++) {
      int x = scope[i];
      if (!store.retain(x, upTo(store, x, ceiling))) {
        return false;
      }
      if (leader < 0 && store.contains(x, ceiling)) {
        leader = x;
      } else {
        offeredByOthers |= aligned(store, x, result);
      }
    }
    if (leader < 0) {
      return false;
    }
    // The leader is the result itself, or else stays under a result that another operand gives.
    offeredByOthers &= store.word(result);
    long beaten = offeredByOthers == 0 ? 0 : upTo(store, leader, top(store, offeredByOthers));
    return store.retain(leader, aligned(store, result, leader) | beaten);
  }

  private static long aligned(Store store, int source, int target) {
    return Bits.shift(store.word(source), (long) store.base(source) - store.base(target));
  }

  private int top(Store store, long results) {
    return store.base(result) + (largest ? Bits.highest(results) : Bits.lowest(results));
  }

  private long upTo(Store store, int x, long value) {
    long position = value - store.base(x);
    return largest ? Bits.upTo(position) : ~Bits.upTo(position - 1);
  }

  @Override
  public boolean explain(Reason reason) {
    return ExtremumExplainer.explain(reason, scope, largest);
  }
}
