package dev.csp.engine.learning;

import dev.csp.engine.reason.FactList;
import java.util.Arrays;

/**
 * Keeps filters' explanations for as long as their log entries stand. Conflict after conflict asks
 * about the same early entries, and a long filter is slow to answer.
 */
final class ReasonCache {
  private static final int SLOT_BITS = 13;
  private static final int MAX_FACTS = 1 << 18;
  private static final long SCATTER = 0x9E3779B97F4A7C15L;
  private static final long NO_STAMP = 0;

  private final FactList kept = new FactList();

  // For each slot: the fact explained, the stamp of its entry, and where its reason is kept.
  private final long[] facts = new long[1 << SLOT_BITS];
  private final long[] slotStamps = new long[facts.length];
  private final int[] starts = new int[facts.length];
  private final int[] ends = new int[facts.length];

  /** For each log entry, a number that no other has ever had, once something is kept for it. */
  private long[] stamps = {};

  private int stampedEntries;
  private long lastStamp;

  /** Adds the kept reason for {@code fact} to {@code cited}, or returns false if there is none. */
  boolean recall(long fact, int entry, FactList cited) {
    int slot = slotOf(fact);
    if (entry >= stampedEntries
        || stamps[entry] == NO_STAMP
        || slotStamps[slot] != stamps[entry]
        || facts[slot] != fact) {
      return false;
    }
    cited.addAll(kept, starts[slot], ends[slot]);
    return true;
  }

  /** Keeps the facts of {@code cited} from {@code first} on, as the reason for {@code fact}. */
  void keep(long fact, int entry, FactList cited, int first) {
    if (kept.size() > MAX_FACTS) {
      forgetFrom(0);
    }
    if (entry >= stamps.length) {
      stamps = Arrays.copyOf(stamps, 2 * entry + 16);
    }
    if (stamps[entry] == NO_STAMP) {
      stamps[entry] = ++lastStamp;
      stampedEntries = Math.max(stampedEntries, entry + 1);
    }
    int slot = slotOf(fact);
    facts[slot] = fact;
    slotStamps[slot] = stamps[entry];
    starts[slot] = kept.size();
    kept.addAll(cited, first, cited.size());
    ends[slot] = kept.size();
  }

  void forgetFrom(int entry) {
    for (; stampedEntries > entry; stampedEntries--) {
      stamps[stampedEntries - 1] = NO_STAMP;
    }
    if (stampedEntries == 0) {
      kept.truncate(0);
    }
  }

  private static int slotOf(long fact) {
    return (int) ((fact * SCATTER) >>> (Long.SIZE - SLOT_BITS));
  }
}
