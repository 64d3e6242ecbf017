package dev.csp.engine.filter.distinct;

import dev.csp.engine.store.Store;

/**
 * Sorts the terms of a {@link Matching} into their kinds. A term leads to the owners of its values,
 * and the Hall sets are the strongly connected components that lead to no free value. Tarjan's
 * algorithm finds them, and stops as soon as it meets such a value.
 *
 * <p>A <em>holder</em> is a term whose mate no term outside its set can have.
 */
final class HallSets {
  private static final int UNSEEN = -1;
  private static final int ON_STACK = -2;
  private static final int LOOSE = -3;
  private static final int CROWDED = -4;

  private final int[] variables;
  private final long[] offsets;
  private final ValueOwners owners;

  /** For each term, one of the constants above or the term that names its Hall set. */
  private final int[] setOf;

  private final int[] holders;
  private int holderCount;

  private final int[] path;
  private int depth;
  private final int[] stack;
  private int height;
  private final int[] placeOnStack;
  private final int[] lowestReached;
  private final int[] nextValue;

  HallSets(int[] variables, long[] offsets, ValueOwners owners) {
    int terms = variables.length;
    this.variables = variables;
    this.offsets = offsets;
    this.owners = owners;
    this.setOf = new int[terms];
    this.holders = new int[terms];
    this.path = new int[terms];
    this.stack = new int[terms];
    this.placeOnStack = new int[terms];
    this.lowestReached = new int[terms];
    this.nextValue = new int[terms];
  }

  void clear() {
    holderCount = 0;
  }

  void enrol(int term, boolean loose) {
    setOf[term] = loose ? LOOSE : UNSEEN;
  }

  void markCrowded(int term, boolean hasMate) {
    setOf[term] = CROWDED;
    if (hasMate) {
      holders[holderCount++] = term;
    }
  }

  boolean isCrowded(int term) {
    return setOf[term] == CROWDED;
  }

  int holderCount() {
    return holderCount;
  }

  int holder(int index) {
    return holders[index];
  }

  /** Returns whether {@code term} cannot have the mate of {@code owner}. */
  boolean withholds(int owner, int term) {
    return setOf[owner] != LOOSE && setOf[owner] != setOf[term];
  }

  /** Finds the kind of {@code root}, if that is not yet known. */
  void classify(Store store, int root) {
    if (setOf[root] != UNSEEN) {
      return;
    }
    depth = 0;
    height = 0;
    enter(store, root);
    while (depth > 0) {
      int term = path[depth - 1];
      int value = nextValue[term];
      if (value == Integer.MAX_VALUE) {
        leave(term);
        continue;
      }
      store.meter().spend(1);
      nextValue[term] = store.next(variables[term], value);
      int owner = owners.of(value + offsets[term]);
      if (owner == ValueOwners.NOBODY || setOf[owner] == LOOSE) {
        // Every term on the stack leads to this one.
        for (int k = 0; k < height; k++) {
          setOf[stack[k]] = LOOSE;
        }
        return;
      }
      if (setOf[owner] == UNSEEN) {
        enter(store, owner);
      } else if (setOf[owner] == ON_STACK) {
        lowestReached[term] = Math.min(lowestReached[term], placeOnStack[owner]);
      }
    }
  }

  private void enter(Store store, int term) {
    setOf[term] = ON_STACK;
    placeOnStack[term] = height;
    lowestReached[term] = height;
    nextValue[term] = store.min(variables[term]);
    stack[height++] = term;
    path[depth++] = term;
  }

  private void leave(int term) {
    depth--;
    if (lowestReached[term] < placeOnStack[term]) {
      int parent = path[depth - 1];
      lowestReached[parent] = Math.min(lowestReached[parent], lowestReached[term]);
      return;
    }
    while (height > placeOnStack[term]) {
      int member = stack[--height];
      setOf[member] = term;
      holders[holderCount++] = member;
    }
  }
}
