package dev.csp.engine.filter.linear;

import dev.csp.engine.filter.Refutable;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import java.util.Arrays;

/**
 * Distinct words add up to a total, as in most number puzzles. Bounds consistent, and domain
 * consistent once only two are open.
 */
public final class WordSum extends Refutable {
  private final long total;
  private final long[] ones;

  /** What the positions of the bits must add up to. */
  private long target;

  public WordSum(int[] variables, long total) {
    super(variables);
    this.total = total;
    this.ones = new long[variables.length];
    Arrays.fill(ones, 1);
  }

  @Override
  public void attach(Store store) {
    target = total - Arrays.stream(scope).mapToLong(store::base).sum();
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean cannotHold(Store store) {
    long least = 0;
    long greatest = 0;
    for (int x : scope) {
      least += Bits.lowest(store.word(x));
      greatest += Bits.highest(store.word(x));
    }
    return target < least || target > greatest;
  }

  @Override
  public boolean propagate(Store store) {
    while (true) {
      long roomToRise = target;
      long roomToFall = -target;
      int widest = 0;
      int open = 0;
      for (int x : scope) {
        int low = Bits.lowest(store.word(x));
        int high = Bits.highest(store.word(x));
        roomToRise -= low;
        roomToFall += high;
        widest = Math.max(widest, high - low);
        open += (low - high) >>> 31;
      }
      if ((roomToRise | roomToFall) < 0) {
        return false;
      }
      if (open == 2) {
        return mirrorLastTwo(store, roomToRise);
      }
      if (widest <= Math.min(roomToRise, roomToFall)) {
        return true;
      }
      for (int x : scope) {
        long values = store.word(x);
        long reachable =
            Bits.upTo(Bits.lowest(values) + roomToRise)
                & ~Bits.upTo(Bits.highest(values) - roomToFall - 1);
        if (!store.retain(x, reachable)) {
          return false;
        }
      }
    }
  }

  private boolean mirrorLastTwo(Store store, long roomToRise) {
    int i = nextOpen(store, 0);
    int x = scope[i];
    int y = scope[nextOpen(store, i + 1)];
    long pair = roomToRise + Bits.lowest(store.word(x)) + Bits.lowest(store.word(y));
    return store.retain(x, mirror(store.word(y), pair))
        && store.retain(y, mirror(store.word(x), pair));
  }

  private int nextOpen(Store store, int from) {
    int i = from;
    while (Bits.isSingle(store.word(scope[i]))) {
      i++;
    }
    return i;
  }

  /** Returns the positions that make {@code pair} with one of {@code positions}. */
  private static long mirror(long positions, long pair) {
    return Bits.shift(Long.reverse(positions), pair - (Long.SIZE - 1));
  }

  @Override
  public boolean explain(Reason reason) {
    if (LinearExplainer.explainMiss(reason, scope, ones, total)) {
      return true;
    }
    long rest = target;
    long reached = 1;
    int last = -1;
    for (int x : scope) {
      if (!reason.isFixed(x) && last < 0) {
        last = x;
      } else if (!reason.isFixed(x) && reached == 1) {
        reached = reason.word(x);
        reason.citeDomain(x);
      } else if (reason.isFixed(x)) {
        rest -= Bits.lowest(reason.word(x));
        reason.citeDomain(x);
      } else {
        return false;
      }
    }
    if (last < 0 || (reason.word(last) & mirror(reached, rest)) != 0) {
      return false;
    }
    reason.citeLacksBits(last, mirror(reached, rest));
    return true;
  }
}
