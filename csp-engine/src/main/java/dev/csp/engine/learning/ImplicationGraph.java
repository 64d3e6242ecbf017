package dev.csp.engine.learning;

import static java.util.Objects.requireNonNull;

import dev.csp.engine.event.EventSink;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.reason.Nogood;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.engine.store.WordSweeps;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Records who made each change to the store, and what failed last. */
public final class ImplicationGraph implements EventSink {
  // A cause is a filter's number, this, or below this for the disequalities of a variable.
  private static final int ASSERTED = -1;

  private final Store store;
  private final History history;

  // For an entry that is asserted: the fact imposed, and its nogood unless it was a decision.
  private long[] assertedFacts = {};
  private long[] @Nullable [] nogoods = new long[0][];

  int failedFilter;
  int failedRunStart;
  int @Nullable [] failedPair;
  long @Nullable [] failedNogood;

  public ImplicationGraph(Store store, History history) {
    this.store = store;
    this.history = history;
  }

  @Override
  public void onFilter(int seat, Filter filter, int from, boolean alive) {
    history.note(seat);
    if (!alive) {
      failedFilter = seat;
      failedRunStart = from;
      failedPair = null;
      failedNogood = null;
    }
  }

  @Override
  public void onSweep(int x, int emptied) {
    history.note(ASSERTED - 1 - x);
    if (emptied != WordSweeps.SURVIVED) {
      failedPair = new int[] {x, emptied};
      failedNogood = null;
    }
  }

  @Override
  public void onAssertion(long fact, long[] nogood, boolean alive) {
    if (alive) {
      noteAsserted(fact, nogood);
    } else {
      failedNogood = nogood;
    }
  }

  /** Notes that the newest entry imposed {@code fact}, because of a nogood or as a decision. */
  public void noteAsserted(long fact, long @Nullable [] nogood) {
    history.note(ASSERTED);
    int entry = store.logSize() - 1;
    if (entry >= assertedFacts.length) {
      assertedFacts = Arrays.copyOf(assertedFacts, 2 * entry + 16);
      nogoods = Arrays.copyOf(nogoods, assertedFacts.length);
    }
    assertedFacts[entry] = fact;
    nogoods[entry] = nogood;
  }

  /** Returns the variables of the nogood that failed last, or null if something else did. */
  public int @Nullable [] variablesOfFailedNogood() {
    long[] nogood = failedNogood;
    if (nogood == null) {
      return null;
    }
    int[] variables = new int[nogood.length - Nogood.FIRST];
    Arrays.setAll(variables, i -> Facts.variable(nogood[Nogood.FIRST + i]));
    return variables;
  }

  boolean isAsserted(int entry) {
    return history.causeOf(entry) == ASSERTED;
  }

  /** Returns whether the entry is a decision or a refutation, and so has no reason. */
  boolean isChosen(int entry) {
    return isAsserted(entry) && nogoods[entry] == null;
  }

  long assertedFact(int entry) {
    return assertedFacts[entry];
  }

  long[] nogoodOf(int entry) {
    return requireNonNull(nogoods[entry]);
  }

  boolean isFilter(int entry) {
    return history.causeOf(entry) > ASSERTED;
  }

  /** Returns the fixed variable whose disequalities made the entry. */
  int fixedVariableOf(int entry) {
    return ASSERTED - 1 - history.causeOf(entry);
  }
}
