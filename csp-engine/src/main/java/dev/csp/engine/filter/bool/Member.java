package dev.csp.engine.filter.bool;

import dev.csp.engine.filter.Refutable;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Bits;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;

/** A variable is in a set. Domain consistent, unless that means removing very many inner values. */
public final class Member extends Refutable {
  private static final long MAX_HOLES = 1 << 18;
  private static final int MAX_CITED = 64;
  private static final int NONE = Integer.MAX_VALUE;

  private final int x;
  private final Domain members;
  private final Domain others;
  private long mask;

  public Member(int x, Domain members) {
    super(x);
    this.x = x;
    this.members = members;
    this.others = members.complement();
  }

  @Override
  public void attach(Store store) {
    mask = store.isWord(x) ? Bits.of(members, store.base(x)) : 0;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean cannotHold(Store store) {
    return store.isWord(x)
        ? (store.word(x) & mask) == 0
        : firstIn(members, store, store.min(x)) == NONE;
  }

  @Override
  public boolean propagate(Store store) {
    if (store.isWord(x)) {
      return store.retain(x, mask);
    }
    if (!store.atLeast(x, firstIn(members, store, store.min(x)))) {
      return false;
    }
    // The smallest value is now a member, so nothing below can fail.
    while (!members.contains(store.max(x))) {
      store.meter().spend(1);
      store.atMost(x, members.valueAt(members.countBelow(store.max(x)) - 1));
    }
    long between = others.countBelow(store.max(x)) - others.countBelow(store.min(x));
    if (Math.min(between, store.size(x)) <= MAX_HOLES) {
      for (int v = firstIn(others, store, store.min(x)); v != NONE; v = firstIn(others, store, v)) {
        store.remove(x, v);
      }
    }
    return true;
  }

  /** Returns the variable's smallest value from {@code from} upwards that is in {@code set}. */
  private int firstIn(Domain set, Store store, int from) {
    int value = store.next(x, from - 1);
    while (value != NONE && !set.contains(value)) {
      store.meter().spend(1);
      long rank = set.countBelow(value);
      value = rank == set.size() ? NONE : store.next(x, set.valueAt(rank) - 1);
    }
    return value;
  }

  @Override
  public boolean explain(Reason reason) {
    if (reason.isWord(x)) {
      boolean lacksAll = (reason.word(x) & mask) == 0;
      if (lacksAll) {
        reason.citeLacksBits(x, mask);
      }
      return lacksAll;
    }
    long below = members.countBelow(reason.min(x));
    long upTo = members.countBelow(reason.max(x) + 1L);
    for (long rank = below; rank < upTo; rank++) {
      if (rank - below > MAX_CITED || reason.contains(x, members.valueAt(rank))) {
        return false;
      }
      reason.citeLacks(x, members.valueAt(rank));
    }
    if (below > 0) {
      reason.citeAtLeast(x, members.valueAt(below - 1) + 1L);
    }
    if (upTo < members.size()) {
      reason.citeAtMost(x, members.valueAt(upTo) - 1L);
    }
    return true;
  }
}
