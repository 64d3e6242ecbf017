package dev.csp.problems.colouring.graph;

import static com.google.common.base.Preconditions.checkState;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Colourings as arrays: a colour from 1 for each vertex, or 0 while it has none. */
public final class Colours {
  private Colours() {}

  public static int highest(int[] colours) {
    return Arrays.stream(colours).max().orElse(0);
  }

  /** Renumbers the colours 1, 2, 3 and so on, keeping their order. */
  public static int[] withoutGaps(int[] colours) {
    int[] used = Arrays.stream(colours).distinct().sorted().toArray();
    return Arrays.stream(colours).map(colour -> Arrays.binarySearch(used, colour) + 1).toArray();
  }

  /** Keeps the {@code k} largest classes as colours 1 to k, and leaves the rest uncoloured. */
  public static int[] largestClasses(int[] colours, int k) {
    int[] sizes = classSizes(colours, highest(colours));
    int[] bySize =
        IntStream.range(1, sizes.length)
            .boxed()
            .sorted(Comparator.comparingInt(colour -> -sizes[colour]))
            .mapToInt(Integer::intValue)
            .toArray();
    int[] renamed = new int[sizes.length];
    for (int rank = 0; rank < Math.min(k, bySize.length); rank++) {
      renamed[bySize[rank]] = rank + 1;
    }
    return Arrays.stream(colours).map(colour -> renamed[colour]).toArray();
  }

  /** Returns how many vertices have each colour from 0 to {@code k}. */
  public static int[] classSizes(int[] colours, int k) {
    int[] sizes = new int[k + 1];
    for (int colour : colours) {
      sizes[colour]++;
    }
    return sizes;
  }

  /** Colours the vertices in their own order, in linear time. */
  public static int[] firstFit(Adjacency graph) {
    int[] colours = new int[graph.size()];
    BitSet scratch = new BitSet();
    for (int vertex = 0; vertex < colours.length; vertex++) {
      colours[vertex] = lowestFree(graph, vertex, colours, scratch);
    }
    return colours;
  }

  /** Returns the lowest colour that no neighbour of {@code vertex} has. */
  public static int lowestFree(Adjacency graph, int vertex, int[] colours, BitSet scratch) {
    scratch.clear();
    for (int neighbour : graph.neighbours(vertex)) {
      scratch.set(colours[neighbour]);
    }
    return scratch.nextClearBit(1);
  }

  /** Has the last word on a colouring, whatever found it. */
  public static void checkProper(Adjacency graph, int[] colours, int allowed) {
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      int colour = colours[vertex];
      boolean proper = colour >= 1 && colour <= allowed;
      for (int neighbour : graph.neighbours(vertex)) {
        proper &= colours[neighbour] != colour;
      }
      checkState(proper, "A fault in the solver gave vertex %s the colour %s", vertex, colour);
    }
  }
}
