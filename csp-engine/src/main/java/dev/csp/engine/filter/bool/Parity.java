package dev.csp.engine.filter.bool;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.reason.Reason;
import dev.csp.engine.store.Store;
import dev.csp.model.Wiring.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An odd number of some literals are true. Domain consistent if their variables are distinct. */
public final class Parity extends Filter {
  private static final int MOST_AS_CLAUSES = 3;

  private final int[] literals;

  /** Where an open variable was last seen. Starting there spares a long scope its fixed part. */
  private int start;

  public Parity(int[] literals) {
    super(Literals.variables(literals));
    this.literals = literals;
  }

  @Override
  public Event wakesOn(int position) {
    return Event.FIXED;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }

  @Override
  public boolean propagate(Store store) {
    boolean odd = false;
    int open = -1;
    for (int step = 0, i = start; step < scope.length; step++, i = after(i)) {
      if (store.isFixed(scope[i])) {
        odd ^= Literals.isTrue(store, literals[i]);
      } else if (open >= 0) {
        start = i;
        return true;
      } else {
        open = i;
      }
    }
    return open < 0
        ? odd
        : Literals.makeTrue(store, odd ? Literals.not(literals[open]) : literals[open]);
  }

  @Override
  public boolean explain(Reason reason) {
    boolean odd = false;
    for (int i = 0; i < scope.length; i++) {
      if (!reason.isFixed(scope[i])) {
        return false;
      }
      odd ^= Literals.isTrue(reason, literals[i]);
      reason.citeDomain(scope[i]);
    }
    return !odd;
  }

  @Override
  public boolean isFewNogoods() {
    return scope.length <= MOST_AS_CLAUSES
        && Arrays.stream(scope).distinct().count() == scope.length;
  }

  /** A clause rules out each way for an even number to be true. */
  @Override
  public List<long[]> openNogoods(Store store) {
    List<long[]> nogoods = new ArrayList<>();
    for (int way = 0; way < 1 << literals.length; way++) {
      int truths = way;
      if (Integer.bitCount(truths) % 2 == 0) {
        int[] clause = new int[literals.length];
        Arrays.setAll(
            clause, i -> (truths >> i & 1) == 0 ? literals[i] : Literals.not(literals[i]));
        nogoods.addAll(new Clause(clause).openNogoods(store));
      }
    }
    return nogoods;
  }
}
