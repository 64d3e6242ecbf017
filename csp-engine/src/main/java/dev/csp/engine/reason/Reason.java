package dev.csp.engine.reason;

import static dev.csp.engine.reason.Facts.AT_LEAST;
import static dev.csp.engine.reason.Facts.BELOW;
import static dev.csp.engine.reason.Facts.DIFFERENT;
import static dev.csp.engine.reason.Facts.EQUAL;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;

/**
 * Collects what an explanation cites of the {@link Past}. Each citation says that a variable lacks
 * some values, and must be true there. What held at the root, and what is merely supposed of the
 * pivot, is left out.
 */
public final class Reason extends Past {
  private final FactList facts = new FactList();

  public Reason(Store store, History history) {
    super(store, history);
  }

  public FactList facts() {
    return facts;
  }

  public void citeAtLeast(int x, long min) {
    citeLacks(x, Integer.MIN_VALUE, min - 1);
  }

  public void citeAtMost(int x, long max) {
    citeLacks(x, max + 1, Integer.MAX_VALUE);
  }

  public void citeLacks(int x, long value) {
    citeLacks(x, value, value);
  }

  /** As {@link #citeLacks(int, long)}, but prefers a bound, which can stand for many values. */
  public void citeNot(int x, long value) {
    if (value < min(x)) {
      citeAtLeast(x, value + 1);
    } else if (value > max(x)) {
      citeAtMost(x, value - 1);
    } else {
      citeLacks(x, value);
    }
  }

  /** Cites that {@code x} has nothing from {@code low} to {@code high}, which may be no range. */
  public void citeLacks(int x, long low, long high) {
    if (store.isWord(x)) {
      citeLacksBits(x, Bits.upTo(high - store.base(x)) & ~Bits.upTo(low - store.base(x) - 1));
      return;
    }
    long from = Math.max(x == pivot ? Math.max(low, supposedLow) : low, rootMin(x));
    long to = Math.min(x == pivot ? Math.min(high, supposedHigh) : high, rootMax(x));
    if (from <= to) {
      citeWideGap(x, (int) from, (int) to);
    }
  }

  private void citeWideGap(int x, int low, int high) {
    long bounds = history.cellAt(x, time);
    int min = Store.minOfBounds(bounds);
    int max = Store.maxOfBounds(bounds);
    if (high < min) {
      cite(Facts.onWide(x, AT_LEAST, high + 1));
    } else if (low > max) {
      cite(Facts.onWide(x, BELOW, low));
    } else if (low == high) {
      cite(Facts.onWide(x, DIFFERENT, low));
    } else {
      // A bound is a value, so a gap that is not beyond one lies between them.
      citeHoles(x, low, high);
    }
  }

  private void citeHoles(int x, int low, int high) {
    for (int hole = history.lastHole(x); hole != History.ROOT; hole = history.earlierHole(hole)) {
      int value = history.holeValue(hole);
      if (hole < time && value >= low && value <= high) {
        facts.add(Facts.onWide(x, DIFFERENT, value), hole);
      }
    }
  }

  /** Cites that a word has none of {@code bits}, in as few facts as it can. */
  public void citeLacksBits(int x, long bits) {
    long gone = bits & history.rootCell(x) & (x == pivot ? supposedBits : -1);
    if (gone == 0) {
      return;
    }
    long kept = history.rootCell(x) ^ gone;
    if (Bits.isSingle(kept)) {
      facts.add(Facts.onWord(x, EQUAL, Bits.lowest(kept)), history.whenGone(x, gone));
      return;
    }
    long below = gone & (Long.lowestOneBit(kept) - 1);
    if (Long.bitCount(below) > 1) {
      facts.add(Facts.onWord(x, AT_LEAST, Bits.lowest(kept)), history.whenGone(x, below));
      gone ^= below;
    }
    long above = gone & -Long.highestOneBit(kept);
    if (Long.bitCount(above) > 1) {
      facts.add(Facts.onWord(x, BELOW, Bits.highest(kept) + 1), history.whenGone(x, above));
      gone ^= above;
    }
    for (; gone != 0; gone &= gone - 1) {
      facts.add(Facts.onWord(x, DIFFERENT, Bits.lowest(gone)), history.whenGone(x, gone & -gone));
    }
  }

  /** Cites everything that {@code x} lacks. */
  public void citeDomain(int x) {
    if (store.isWord(x)) {
      citeLacksBits(x, ~word(x));
      return;
    }
    int min = min(x);
    int max = max(x);
    citeAtLeast(x, min);
    citeAtMost(x, max);
    if (max - 1 > min) {
      citeHoles(x, min, max);
    }
  }

  /** Cites that a variable lacks every value that {@code fact} allows. */
  public void citeLacksAllowedBy(long fact) {
    int x = Facts.variable(fact);
    if (!Facts.isWide(fact)) {
      citeLacksBits(x, Facts.allowedBits(fact));
    } else if (Facts.kind(fact) == DIFFERENT) {
      citeAtLeast(x, Facts.key(fact));
      citeAtMost(x, Facts.key(fact));
    } else {
      citeLacks(x, Facts.lowest(fact), Facts.highest(fact));
    }
  }

  /** Cites a fact that was true in the past itself, whatever is supposed. */
  public void cite(long fact) {
    int when = Facts.timeOf(history, fact);
    if (when != History.ROOT) {
      facts.add(fact, when);
    }
  }
}
