package dev.csp.problems.colouring.bound;

import dev.csp.problems.colouring.limit.Slice;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Lists the large cliques of a small graph, each once, maximal or not. It is a branch and bound
 * that prunes with a greedy colouring, as in MCQ (Tomita and Seki 2003).
 */
final class CliqueEnumerator {
  /** Is shown each clique that is large enough. */
  interface Visitor {
    /** Returns the least size that is of interest from now on. */
    int visit(int[] clique);
  }

  private static final long STEPS_PER_VERTEX = 8;

  private final BitSet[] joined;
  private final Slice slice;
  private final Visitor visitor;
  private final int[] current;
  private int wanted;

  private CliqueEnumerator(BitSet[] joined, int wanted, Slice slice, Visitor visitor) {
    this.joined = joined;
    this.wanted = wanted;
    this.slice = slice;
    this.visitor = visitor;
    current = new int[joined.length];
  }

  /** Visits the cliques of at least {@code wanted} vertices, and says whether that was all. */
  static boolean list(BitSet[] joined, int wanted, Slice slice, Visitor visitor) {
    BitSet all = new BitSet();
    all.set(0, joined.length);
    return new CliqueEnumerator(joined, wanted, slice, visitor).extend(0, all);
  }

  /** A clique takes at most one vertex from each class of a greedy colouring of {@code open}. */
  private boolean extend(int size, BitSet open) {
    if (size >= wanted) {
      wanted = visitor.visit(Arrays.copyOf(current, size));
    }
    int[] byClass = new int[open.cardinality()];
    int[] classes = new int[byClass.length];
    BitSet unplaced = (BitSet) open.clone();
    BitSet fitting = new BitSet(joined.length);
    for (int count = 0, colour = 1; count < byClass.length; colour++) {
      fitting.or(unplaced);
      for (int i = fitting.nextSetBit(0); i >= 0; i = fitting.nextSetBit(i)) {
        fitting.clear(i);
        fitting.andNot(joined[i]);
        unplaced.clear(i);
        byClass[count] = i;
        classes[count++] = colour;
      }
    }
    slice.meter().spend((byClass.length + 4L) * (STEPS_PER_VERTEX + joined.length / Long.SIZE));
    for (int i = byClass.length - 1; i >= 0 && size + classes[i] >= wanted; i--) {
      BitSet next = (BitSet) open.clone();
      next.and(joined[byClass[i]]);
      current[size] = byClass[i];
      if (slice.isOver() || !extend(size + 1, next)) {
        return false;
      }
      open.clear(byClass[i]);
    }
    return true;
  }
}
