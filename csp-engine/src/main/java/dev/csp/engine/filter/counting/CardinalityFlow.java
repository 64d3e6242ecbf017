package dev.csp.engine.filter.counting;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.Words;
import dev.csp.model.Wiring.Cost;
import dev.csp.model.Wiring.Event;
import java.util.Arrays;

/**
 * Each listed value is taken by as many items as its count says. Domain consistent on the items,
 * with the counts taken as intervals. Each value is a bin of an {@link Allocation}, and one more
 * bin stands for all the values that are not listed.
 */
public final class CardinalityFlow extends Filter {
  /** The most values that can be listed. */
  public static final int MAX_VALUES = Long.SIZE - 1;

  private final int[] items;
  private final int[] values;
  private final int[] counts;
  private final boolean consecutive;
  private final long unlisted;
  private final Intervals listed;
  private final Allocation allocation;
  private final long[] choicesBefore;
  private final int[] certain;
  private final int[] possible;
  private boolean constantCounts;

  /** Takes at least one value, in strictly ascending order. */
  public CardinalityFlow(int[] items, int[] values, int[] counts) {
    super(Ints.concat(items, counts));
    this.items = items;
    this.values = values;
    this.counts = counts;
    this.consecutive = (long) values[values.length - 1] - values[0] == values.length - 1;
    this.unlisted = 1L << values.length;
    this.listed = new Intervals(values.length);
    for (int value : values) {
      listed.add(value, value);
    }
    this.allocation = new Allocation(items.length, values.length + 1);
    allocation.maxLoads[values.length] = items.length;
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
      bins = Words.shift(store.word(x), (long) store.base(x) - values[0]) & (unlisted - 1);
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
      if (!store.remove(x, values[Words.lowest(rest)])) {
        return false;
      }
    }
    return (bins & unlisted) == 0 || listed.confine(store, x);
  }

  private boolean boundCounts(Store store) {
    Arrays.fill(certain, 0);
    Arrays.fill(possible, 0);
    for (long bins : allocation.choices) {
      certain[Words.lowest(bins)] += Words.isSingle(bins) ? 1 : 0;
      for (long rest = bins; rest != 0; rest &= rest - 1) {
        possible[Words.lowest(rest)]++;
      }
    }
    for (int bin = 0; bin < counts.length; bin++) {
      if (!store.atLeast(counts[bin], certain[bin]) || !store.atMost(counts[bin], possible[bin])) {
        return false;
      }
    }
    return true;
  }
}
