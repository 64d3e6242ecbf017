package dev.csp.problems.colouring.bound;

import com.google.common.math.IntMath;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.limit.SeededMeter;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Reasons from the independence number: the size of the largest independent set, which no colour's
 * class can exceed. If k such classes cannot hold all the vertices, more colours are needed. If
 * they only just can, every class must be nearly that large, and it is quicker to choose among the
 * few sets that are.
 */
public final class IndependenceBound {
  /** Beyond this, the matrix is large and the largest set is out of reach. */
  private static final int MOST_VERTICES = 2_000;

  private static final int MOST_SETS = 50_000;
  private static final int STOP = Integer.MAX_VALUE;

  private final int size;
  private final int k;
  private final SeededMeter meter;
  private final BitSet[] apart;
  private int largest;

  private IndependenceBound(Adjacency graph, int k, SeededMeter meter) {
    this.size = graph.size();
    this.k = k;
    this.meter = meter;
    apart = new BitSet[size];
    for (int vertex = 0; vertex < size; vertex++) {
      apart[vertex] = new BitSet(size);
      apart[vertex].set(0, size);
      apart[vertex].clear(vertex);
      for (int neighbour : graph.neighbours(vertex)) {
        apart[vertex].clear(neighbour);
      }
      meter.spend(graph.degree(vertex));
    }
  }

  /** Spends about so many steps on each stage. The graph has at least one vertex. */
  public static Verdict decide(Adjacency graph, int k, long steps, SeededMeter meter) {
    return graph.size() > MOST_VERTICES
        ? Verdict.OPEN
        : new IndependenceBound(graph, k, meter).decide(steps);
  }

  private Verdict decide(long steps) {
    CliqueEnumerator.Visitor keepLargest =
        set -> {
          largest = set.length;
          return spareRoom() < largest ? largest + 1 : STOP;
        };
    if (!CliqueEnumerator.list(apart, 1, meter.slice(steps), keepLargest)
        || spareRoom() >= largest) {
      return Verdict.OPEN;
    }
    if (spareRoom() < 0) {
      return Verdict.needs(IntMath.divide(size, largest, RoundingMode.CEILING));
    }
    int smallest = largest - spareRoom();
    List<int[]> sets = new ArrayList<>();
    CliqueEnumerator.Visitor collect =
        set -> sets.add(set) && sets.size() <= MOST_SETS ? smallest : STOP;
    if (!CliqueEnumerator.list(apart, smallest, meter.slice(steps), collect)
        || sets.size() > MOST_SETS) {
      return Verdict.OPEN;
    }
    return ExactCover.decide(size, sets, k, meter.slice(steps));
  }

  /** Returns how many more vertices than there are would fit in k classes of the largest size. */
  private int spareRoom() {
    return k * largest - size;
  }
}
