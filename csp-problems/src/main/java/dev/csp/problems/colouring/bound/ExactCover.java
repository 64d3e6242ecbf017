package dev.csp.problems.colouring.bound;

import com.google.common.primitives.Ints;
import dev.csp.problems.colouring.limit.Slice;
import java.util.ArrayList;
import java.util.List;

/**
 * Divides the vertices among at most k of some given sets. Like Algorithm X (Knuth 2000), it
 * branches on the vertex that the fewest sets contain.
 */
final class ExactCover {
  private final int k;
  private final Slice slice;
  private final int[] colours;
  private boolean gaveUp;

  private ExactCover(int size, int k, Slice slice) {
    this.k = k;
    this.slice = slice;
    colours = new int[size];
  }

  /** Decides k colours, given every set that could be a class of such a colouring. */
  static Verdict decide(int size, List<int[]> sets, int k, Slice slice) {
    ExactCover partition = new ExactCover(size, k, slice);
    if (partition.complete(sets, 0, size)) {
      return Verdict.coloured(partition.colours);
    }
    return partition.gaveUp ? Verdict.OPEN : Verdict.needs(k + 1);
  }

  private boolean complete(List<int[]> sets, int used, int uncoloured) {
    if (uncoloured == 0) {
      return true;
    }
    List<int[]> fitting = new ArrayList<>();
    int[] homes = new int[colours.length];
    int largest = 0;
    for (int[] set : sets) {
      if (isUncoloured(set)) {
        fitting.add(set);
        largest = Math.max(largest, set.length);
        for (int vertex : set) {
          homes[vertex]++;
        }
      }
    }
    slice.meter().spend(2L * colours.length + (long) sets.size() * (largest + 4));
    if ((k - used) * largest < uncoloured) {
      return false;
    }
    int hardest = withFewest(homes);
    for (int[] set : fitting) {
      if (Ints.contains(set, hardest)) {
        gaveUp = slice.isOver();
        if (gaveUp) {
          return false;
        }
        paint(set, used + 1);
        if (complete(fitting, used + 1, uncoloured - set.length)) {
          return true;
        }
        paint(set, 0);
      }
    }
    return false;
  }

  private int withFewest(int[] homes) {
    int fewest = -1;
    for (int vertex = 0; vertex < colours.length; vertex++) {
      if (colours[vertex] == 0 && (fewest < 0 || homes[vertex] < homes[fewest])) {
        fewest = vertex;
      }
    }
    return fewest;
  }

  private boolean isUncoloured(int[] set) {
    for (int vertex : set) {
      if (colours[vertex] != 0) {
        return false;
      }
    }
    return true;
  }

  private void paint(int[] set, int colour) {
    for (int vertex : set) {
      colours[vertex] = colour;
    }
  }
}
