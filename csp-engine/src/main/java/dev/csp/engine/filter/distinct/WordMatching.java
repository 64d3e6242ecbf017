package dev.csp.engine.filter.distinct;

import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import java.util.OptionalLong;

/** A matching whose sets of values are single words. A value leads to those of its owner. */
final class WordMatching implements Matching {
  private final WordWindow window;
  private final long exempt;
  private final long[] domains;

  /** One bit for each term, or none if it is left out or can take the exempt value. */
  private final long[] mates;

  private final int[] owners = new int[Long.SIZE];
  private final int[] wantedBy = new int[Long.SIZE];
  private long taken;
  private long crowded;

  WordMatching(WordWindow window, int terms, OptionalLong exempt) {
    this.window = window;
    this.exempt = exempt.isPresent() ? window.bitOf(exempt.getAsLong()) : 0;
    this.domains = new long[terms];
    this.mates = new long[terms];
  }

  @Override
  public int match(Store store, int[] terms, int count) {
    taken = 0;
    crowded = 0;
    for (int k = 0; k < count; k++) {
      int i = terms[k];
      domains[i] = window.values(store, i);
      mates[i] &= canBeExempt(i) ? 0 : domains[i] & ~taken;
      if (mates[i] != 0) {
        taken |= mates[i];
        owners[Bits.lowest(mates[i])] = i;
      }
    }
    int leftOut = 0;
    for (int k = 0; k < count; k++) {
      int i = terms[k];
      if (mates[i] == 0 && !canBeExempt(i) && !findMate(i)) {
        leftOut++;
      }
    }
    return leftOut;
  }

  private boolean canBeExempt(int term) {
    return (domains[term] & exempt) != 0;
  }

  private boolean findMate(int start) {
    long seen = crowded;
    long unexplored = 0;
    int term = start;
    while ((domains[term] & ~taken) == 0) {
      long fresh = domains[term] & ~seen;
      seen |= fresh;
      unexplored |= fresh;
      for (; fresh != 0; fresh &= fresh - 1) {
        wantedBy[Bits.lowest(fresh)] = term;
      }
      if (unexplored == 0) {
        crowded = seen;
        return false;
      }
      term = owners[Bits.lowest(unexplored)];
      unexplored &= unexplored - 1;
    }
    passAlong(term, Long.lowestOneBit(domains[term] & ~taken));
    return true;
  }

  /**
   * Gives {@code last} a free value, and each mate that this releases to the term that wants it.
   */
  private void passAlong(int last, long free) {
    taken |= free;
    int term = last;
    long gift = free;
    while (true) {
      long released = mates[term];
      mates[term] = gift;
      owners[Bits.lowest(gift)] = term;
      if (released == 0) {
        return;
      }
      gift = released;
      term = wantedBy[Bits.lowest(released)];
    }
  }

  @Override
  public boolean prune(Store store, int[] terms, int count) {
    long loose = leadingTo(~taken, taken & ~crowded);
    if (loose == -1) {
      return true;
    }
    for (long rest = ~(loose | crowded); rest != 0; ) {
      long pivot = Long.lowestOneBit(rest);
      long hallSet = leadingTo(pivot, reachedFrom(pivot, rest));
      rest &= ~hallSet;
      for (long members = hallSet; members != 0; members &= members - 1) {
        if (!confine(store, owners[Bits.lowest(members)], hallSet)) {
          return false;
        }
      }
    }
    for (int k = 0; k < count; k++) {
      int i = terms[k];
      if ((domains[i] & loose) != 0 && !confine(store, i, loose)) {
        return false;
      }
    }
    return true;
  }

  private boolean confine(Store store, int term, long values) {
    return (domains[term] & ~values) == 0 || window.retain(store, term, values);
  }

  /** Returns {@code start} and the values of {@code within} that it leads to. */
  private long reachedFrom(long start, long within) {
    long reached = start;
    for (long unexplored = start; unexplored != 0 && reached != within; ) {
      long fresh = domains[owners[Bits.lowest(unexplored)]] & within & ~reached;
      reached |= fresh;
      unexplored = (unexplored & (unexplored - 1)) | fresh;
    }
    return reached;
  }

  /** Returns {@code goals} and the values of {@code within} that lead to one. */
  private long leadingTo(long goals, long within) {
    long found = goals;
    long before;
    do {
      before = found;
      for (long rest = within & ~found; rest != 0; rest &= rest - 1) {
        if ((domains[owners[Bits.lowest(rest)]] & found) != 0) {
          found |= rest & -rest;
        }
      }
    } while (found != before);
    return found;
  }
}
