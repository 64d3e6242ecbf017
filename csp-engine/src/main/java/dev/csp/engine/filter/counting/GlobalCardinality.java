package dev.csp.engine.filter.counting;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Past;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Cost;
import dev.csp.model.Wiring.Event;
import java.util.Arrays;

/**
 * Each listed value is taken by as many items as its count says. Domain consistent on the items,
 * with the counts taken as intervals. Each value is a bin of an {@link BinFlow}, and one more bin
 * stands for all the values that are not listed.
 */
public final class GlobalCardinality extends Filter {
  /** The most values that can be listed. */
  public static final int MAX_VALUES = Long.SIZE - 1;

  private final int[] items;
  private final int[] values;
  private final int[] counts;
  private final boolean consecutive;
  private final long unlisted;
  private final IntervalUnion listed;
  private final BinFlow allocation;
  private final CardinalityExplainer imbalance;
  private final long[] choicesBefore;
  private final int[] certain;
  private final int[] possible;
  private boolean constantCounts;

  /** Takes at least one value, in strictly ascending order. */
  public GlobalCardinality(int[] items, int[] values, int[] counts) {
    super(Ints.concat(items, counts));
    this.items = items;
    this.values = values;
    this.counts = counts;
    this.consecutive = (long) values[values.length - 1] - values[0] == values.length - 1;
    this.unlisted = 1L << values.length;
    this.listed = new IntervalUnion(values.length);
    for (int value : values) {
      listed.add(value, value);
    }
    this.allocation = new BinFlow(items.length, values.length + 1);
    allocation.maxLoads[values.length] = items.length;
    this.imbalance = new CardinalityExplainer(items.length, values.length + 1);
    this.choicesBefore = new long[items.length];
    this.certain = new int[values.length + 1];
    this.possible = new int[values.length + 1];
  }

  @Override
  public void attach(Store store) {
    constantCounts = Arrays.stream(counts).allMatch(store::isFixed);
  }

  @Override
  public Event wakesOn(int position) {
    return position < items.length ? Event.ANY : Event.BOUNDS;
  }

  @Override
  public Cost cost() {
    return Cost.EXPENSIVE;
  }

  @Override
  public boolean isIdempotent() {
    return constantCounts;
  }

  @Override
  public boolean propagate(Store store) {
    for (int bin = 0; bin < counts.length; bin++) {
      allocation.minLoads[bin] = store.min(counts[bin]);
      allocation.maxLoads[bin] = store.max(counts[bin]);
    }
    for (int i = 0; i < items.length; i++) {
      choicesBefore[i] = binsOf(store, items[i]);
      allocation.choices[i] = choicesBefore[i];
    }
    if (!allocation.repair(store.meter())) {
      return false;
    }
    allocation.dropUnusableChoices();
    for (int i = 0; i < items.length; i++) {
      long lost = choicesBefore[i] & ~allocation.choices[i];
      if (lost != 0 && !removeBins(store, items[i], lost)) {
        return false;
      }
    }
    return constantCounts || boundCounts(store);
  }

  private long binsOf(Store store, int x) {
    long bins = 0;
    if (consecutive && store.isWord(x)) {
      bins = Bits.shift(store.word(x), (long) store.base(x) - values[0]) & (unlisted - 1);
    } else {
      store.meter().spend(values.length);
      for (int bin = 0; bin < values.length; bin++) {
        bins |= store.contains(x, values[bin]) ? 1L << bin : 0;
      }
    }
    return store.size(x) > Long.bitCount(bins) ? bins | unlisted : bins;
  }

  private boolean removeBins(Store store, int x, long bins) {
    for (long rest = bins & ~unlisted; rest != 0; rest &= rest - 1) {
      if (!store.remove(x, values[Bits.lowest(rest)])) {
        return false;
      }
    }
    return (bins & unlisted) == 0 || listed.confine(store, x);
  }

  private boolean boundCounts(Store store) {
    Arrays.fill(certain, 0);
    Arrays.fill(possible, 0);
    for (long bins : allocation.choices) {
      certain[Bits.lowest(bins)] += Bits.isSingle(bins) ? 1 : 0;
      for (long rest = bins; rest != 0; rest &= rest - 1) {
        possible[Bits.lowest(rest)]++;
      }
    }
    for (int bin = 0; bin < counts.length; bin++) {
      if (!store.atLeast(counts[bin], certain[bin]) || !store.atMost(counts[bin], possible[bin])) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean explain(Reason reason) {
    int pivot = reason.pivot();
    int counted = Ints.indexOf(counts, pivot);
    if (counted < 0 && pivot != Past.NO_PIVOT && reason.isFixed(pivot)) {
      counted = Arrays.binarySearch(values, reason.min(pivot));
    }
    if (counted >= 0
        && OccurrenceExplainer.explain(
            reason, items, items.length, values[counted], counts[counted])) {
      return true;
    }
    for (int i = 0; i < items.length; i++) {
      imbalance.choices[i] = binsOf(reason, items[i]);
    }
    return explainOverfull(reason) || explainUnderfull(reason);
  }

  private long binsOf(Past past, int x) {
    long bins = 0;
    if (consecutive && past.isWord(x)) {
      bins = Bits.shift(past.word(x), (long) past.base(x) - values[0]) & (unlisted - 1);
    } else {
      past.spend(values.length);
      for (int bin = 0; bin < values.length; bin++) {
        bins |= past.contains(x, values[bin]) ? 1L << bin : 0;
      }
    }
    return past.size(x) > Long.bitCount(bins) ? bins | unlisted : bins;
  }

  private boolean explainOverfull(Reason reason) {
    Arrays.setAll(
        imbalance.limits, bin -> bin < counts.length ? reason.max(counts[bin]) : items.length);
    long bins = imbalance.overfull(reason);
    if (bins == 0) {
      return false;
    }
    for (int i = 0; i < items.length; i++) {
      if ((imbalance.choices[i] & ~bins) == 0) {
        citeConfined(reason, items[i], bins);
      }
    }
    for (long rest = bins; rest != 0; rest &= rest - 1) {
      reason.citeAtMost(counts[Bits.lowest(rest)], imbalance.limits[Bits.lowest(rest)]);
    }
    return true;
  }

  /** Cites that {@code x} has no value outside {@code bins}, which are all listed. */
  private void citeConfined(Reason reason, int x, long bins) {
    if (consecutive && reason.isWord(x)) {
      reason.citeLacksBits(x, ~Bits.shift(bins, (long) values[0] - reason.base(x)));
    } else {
      reason.citeDomain(x);
    }
  }

  private boolean explainUnderfull(Reason reason) {
    Arrays.setAll(imbalance.limits, bin -> bin < counts.length ? reason.min(counts[bin]) : 0);
    long bins = imbalance.underfull(reason);
    for (long rest = bins; rest != 0; rest &= rest - 1) {
      int bin = Bits.lowest(rest);
      reason.citeAtLeast(counts[bin], imbalance.limits[bin]);
      for (int i = 0; i < items.length; i++) {
        if ((imbalance.choices[i] & bins) == 0) {
          reason.citeLacks(items[i], values[bin]);
        }
      }
    }
    return bins != 0;
  }
}
