package dev.csp.engine.filter.counting;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Bits;
import java.util.Arrays;

/**
 * Puts each item in one of its bins, of which there are at most 64, so that every bin's load is
 * within its limits: a flow, kept between runs as a hint. One bin <em>leads to</em> another if it
 * holds an item that could move there.
 */
final class BinFlow {
  /** The bins that each item may use. The caller fills this and the limits. */
  final long[] choices;

  final int[] minLoads;
  final int[] maxLoads;

  private final int bins;
  private final int[] binOf;
  private final int[] loads;
  private final long[] leadsTo;
  private final long[] alternatives;
  private final int[] reachedFrom;

  // The bins whose loads are above and below the limits in hand.
  private long above;
  private long below;

  BinFlow(int items, int bins) {
    this.choices = new long[items];
    this.minLoads = new int[bins];
    this.maxLoads = new int[bins];
    this.bins = bins;
    this.binOf = new int[items];
    this.loads = new int[bins];
    this.leadsTo = new long[bins];
    this.alternatives = new long[bins];
    this.reachedFrom = new int[bins];
  }

  /** Returns false if there is no allocation. */
  boolean repair(Meter meter) {
    Arrays.fill(loads, 0);
    for (int item = 0; item < binOf.length; item++) {
      if ((choices[item] & (1L << binOf[item])) == 0) {
        binOf[item] = Bits.lowest(choices[item]);
      }
      loads[binOf[item]]++;
    }
    compareLoadsWith(maxLoads);
    while (above != 0) {
      if (!shiftDown(maxLoads, meter)) {
        return false;
      }
    }
    compareLoadsWith(minLoads);
    while (below != 0) {
      if (!shiftDown(minLoads, meter)) {
        return false;
      }
    }
    return true;
  }

  private void compareLoadsWith(int[] limits) {
    for (int bin = 0; bin < bins; bin++) {
      compareLoad(bin, limits);
    }
  }

  private void compareLoad(int bin, int[] limits) {
    long bit = 1L << bin;
    above = loads[bin] > limits[bin] ? above | bit : above & ~bit;
    below = loads[bin] < limits[bin] ? below | bit : below & ~bit;
  }

  /** Shifts load from bins above their limits to bins below, and returns false if none can go. */
  private boolean shiftDown(int[] limits, Meter meter) {
    meter.spend(binOf.length);
    boolean moved = false;
    for (int item = 0; item < binOf.length; item++) {
      if ((above & (1L << binOf[item])) != 0 && (choices[item] & below) != 0) {
        move(item, Bits.lowest(choices[item] & below), limits);
        moved = true;
      }
    }
    return moved || shiftAlongPath(limits, meter);
  }

  private boolean shiftAlongPath(int[] limits, Meter meter) {
    findLeads();
    long sources = above;
    long seen = sources;
    long unexplored = sources;
    while ((seen & below) == 0) {
      if (unexplored == 0) {
        return false;
      }
      int bin = Bits.lowest(unexplored);
      long fresh = leadsTo[bin] & ~seen;
      seen |= fresh;
      unexplored = (unexplored & (unexplored - 1)) | fresh;
      for (; fresh != 0; fresh &= fresh - 1) {
        reachedFrom[Bits.lowest(fresh)] = bin;
      }
    }
    for (int to = Bits.lowest(seen & below); (sources & (1L << to)) == 0; to = reachedFrom[to]) {
      int item = 0;
      while (binOf[item] != reachedFrom[to] || (choices[item] & (1L << to)) == 0) {
        item++;
      }
      meter.spend(item);
      move(item, to, limits);
    }
    return true;
  }

  private void move(int item, int to, int[] limits) {
    int from = binOf[item];
    binOf[item] = to;
    loads[from]--;
    loads[to]++;
    compareLoad(from, limits);
    compareLoad(to, limits);
  }

  private void findLeads() {
    Arrays.fill(leadsTo, 0);
    for (int item = 0; item < binOf.length; item++) {
      leadsTo[binOf[item]] |= choices[item];
    }
  }

  /**
   * After {@link #repair}, narrows {@link #choices} to those that some allocation uses: an item can
   * move only round a cycle of bins.
   */
  void dropUnusableChoices() {
    findLeads();
    compareLoadsWith(minLoads);
    for (int bin = 0; bin < bins; bin++) {
      // A bin with room can gain an item whenever any bin can spare one.
      leadsTo[bin] |= (1L << bin) | (loads[bin] < maxLoads[bin] ? above : 0);
    }
    for (int via = 0; via < bins; via++) {
      for (int bin = 0; bin < bins; bin++) {
        leadsTo[bin] |= leadsTo[via] & -((leadsTo[bin] >>> via) & 1);
      }
    }
    for (int bin = 0; bin < bins; bin++) {
      long leadingBack = 0;
      for (int other = 0; other < bins; other++) {
        leadingBack |= ((leadsTo[other] >>> bin) & 1) << other;
      }
      alternatives[bin] = leadingBack;
    }
    for (int item = 0; item < binOf.length; item++) {
      choices[item] &= alternatives[binOf[item]];
    }
  }
}
