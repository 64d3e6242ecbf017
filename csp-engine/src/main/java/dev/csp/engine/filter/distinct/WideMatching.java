package dev.csp.engine.filter.distinct;

import static dev.csp.engine.filter.distinct.ValueOwners.NOBODY;

import dev.csp.engine.store.Store;
import java.util.OptionalLong;

/**
 * A matching over any domains, in memory that is linear in the number of terms. A term with a value
 * for every term is loose whatever the others do, so its domain is never walked.
 */
final class WideMatching implements Matching {
  private final int[] variables;
  private final long[] offsets;
  private final OptionalLong exempt;
  private final long[] mates;
  private final ValueOwners owners;
  private final HallSets sets;

  private final int[] unmatched;
  private final int[] queue;

  /** For each term that the current search has reached, the one that wants its mate. */
  private final int[] pushedBy;

  private final long[] reachedIn;
  private long searches;

  WideMatching(int[] variables, long[] offsets, OptionalLong exempt) {
    int terms = variables.length;
    this.variables = variables;
    this.offsets = offsets;
    this.exempt = exempt;
    this.mates = new long[terms];
    this.owners = new ValueOwners(terms);
    this.sets = new HallSets(variables, offsets, owners);
    this.unmatched = new int[terms];
    this.queue = new int[terms];
    this.pushedBy = new int[terms];
    this.reachedIn = new long[terms];
  }

  @Override
  public int match(Store store, int[] terms, int count) {
    owners.clear();
    sets.clear();
    int waiting = 0;
    for (int k = 0; k < count; k++) {
      int i = terms[k];
      boolean loose =
          store.size(variables[i]) >= count
              || (exempt.isPresent() && canTake(store, i, exempt.getAsLong()));
      sets.enrol(i, loose);
      if (loose) {
        continue;
      }
      if (canTake(store, i, mates[i]) && owners.of(mates[i]) == NOBODY) {
        owners.put(mates[i], i);
      } else {
        unmatched[waiting++] = i;
      }
    }
    int leftOut = 0;
    for (int k = 0; k < waiting; k++) {
      leftOut += findMate(store, unmatched[k]) ? 0 : 1;
    }
    return leftOut;
  }

  private boolean canTake(Store store, int term, long value) {
    return store.contains(variables[term], value - offsets[term]);
  }

  private boolean findMate(Store store, int start) {
    searches++;
    pushedBy[start] = NOBODY;
    queue[0] = start;
    int queued = 1;
    for (int head = 0; head < queued; head++) {
      int term = queue[head];
      int x = variables[term];
      for (int v = store.min(x); v != Integer.MAX_VALUE; v = store.next(x, v)) {
        store.meter().spend(1);
        int owner = owners.of(v + offsets[term]);
        if (owner == NOBODY) {
          passAlong(term, v + offsets[term]);
          return true;
        }
        if (reachedIn[owner] != searches && !sets.isCrowded(owner)) {
          reachedIn[owner] = searches;
          pushedBy[owner] = term;
          queue[queued++] = owner;
        }
      }
    }
    for (int k = 0; k < queued; k++) {
      sets.markCrowded(queue[k], k > 0);
    }
    return false;
  }

  /**
   * Gives {@code last} a free value, and each mate that this releases to the term that wants it.
   */
  private void passAlong(int last, long free) {
    long gift = free;
    for (int term = last; term != NOBODY; term = pushedBy[term]) {
      long released = mates[term];
      mates[term] = gift;
      owners.put(gift, term);
      gift = released;
    }
  }

  @Override
  public boolean prune(Store store, int[] terms, int count) {
    for (int k = 0; k < count; k++) {
      sets.classify(store, terms[k]);
    }
    for (int k = 0; k < count && sets.holderCount() > 0; k++) {
      if (!sets.isCrowded(terms[k]) && !removeValuesHeldElsewhere(store, terms[k])) {
        return false;
      }
    }
    return true;
  }

  /** Walks the domain or the held values, whichever is shorter. */
  private boolean removeValuesHeldElsewhere(Store store, int term) {
    int x = variables[term];
    store.meter().spend((int) Math.min(store.size(x), sets.holderCount()));
    if (store.size(x) <= sets.holderCount()) {
      for (int v = store.min(x); v != Integer.MAX_VALUE; v = store.next(x, v)) {
        int owner = owners.of(v + offsets[term]);
        if (owner != NOBODY && sets.withholds(owner, term) && !store.remove(x, v)) {
          return false;
        }
      }
      return true;
    }
    for (int k = 0; k < sets.holderCount(); k++) {
      int holder = sets.holder(k);
      if (sets.withholds(holder, term) && !store.remove(x, mates[holder] - offsets[term])) {
        return false;
      }
    }
    return true;
  }
}
