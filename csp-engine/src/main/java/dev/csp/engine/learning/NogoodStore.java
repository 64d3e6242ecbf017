package dev.csp.engine.learning;

import dev.csp.engine.reason.Nogood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Keeps the learnt nogoods within a bounded size, by dropping the worse half now and then. One that
 * is dropped can still serve as the reason for a change that it made.
 */
public final class NogoodStore {
  private static final int FIRST_LIMIT = 4000;
  private static final int LIMIT_STEP = 400;
  private static final int LAST_LIMIT = 60_000;
  private static final long MAX_FACTS = 1 << 22;

  /** Nogoods from so few levels rank above all others, used lately or not. */
  private static final int FEW_LEVELS = 3;

  private final Watches watches;
  private final List<long[]> nogoods = new ArrayList<>();
  private int limit = FIRST_LIMIT;
  private long facts;

  public NogoodStore(Watches watches) {
    this.watches = watches;
  }

  /** Keeps and watches a nogood of at least two facts, as used after so many {@code conflicts}. */
  public void add(long[] nogood, int conflicts) {
    Nogood.use(nogood, conflicts);
    if (nogoods.size() >= limit || facts > MAX_FACTS) {
      dropWorseHalf(conflicts);
    }
    nogoods.add(nogood);
    facts += nogood.length;
    watches.add(nogood);
  }

  List<long[]> all() {
    return Collections.unmodifiableList(nogoods);
  }

  private void dropWorseHalf(int now) {
    nogoods.sort(Comparator.comparingLong(nogood -> weakness(nogood, now)));
    List<long[]> worse = nogoods.subList(nogoods.size() / 2, nogoods.size());
    for (long[] nogood : worse) {
      facts -= nogood.length;
      Nogood.delete(nogood);
    }
    worse.clear();
    watches.dropDeleted();
    limit = Math.min(limit + LIMIT_STEP, LAST_LIMIT);
  }

  private static long weakness(long[] nogood, int now) {
    long idle = Integer.toUnsignedLong(now - Nogood.lastUse(nogood));
    int levels = Nogood.levels(nogood);
    return levels <= FEW_LEVELS ? idle - (1L << 32) : (idle + 100) * levels;
  }
}
