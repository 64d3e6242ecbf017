package dev.csp.problems.colouring;

import static com.google.common.base.Preconditions.checkState;

import java.util.Arrays;
import java.util.BitSet;

/** Colourings as arrays: a colour from 1 for each vertex, or 0 while it has none. */
final class Colours {
  private Colours() {}

  static int highest(int[] colours) {
    return Arrays.stream(colours).max().orElse(0);
  }

  /** Renumbers the colours 1, 2, 3 and so on, keeping their order. */
  static int[] withoutGaps(int[] colours) {
    int[] used = Arrays.stream(colours).distinct().sorted().toArray();
    return Arrays.stream(colours).map(colour -> Arrays.binarySearch(used, colour) + 1).toArray();
  }

  /** Colours the vertices in their own order, in linear time. */
  static int[] firstFit(Adjacency graph) {
    int[] colours = new int[graph.size()];
    BitSet scratch = new BitSet();
    for (int vertex = 0; vertex < colours.length; vertex++) {
      colours[vertex] = lowestFree(graph, vertex, colours, scratch);
    }
    return colours;
  }

  /** Returns the lowest colour that no neighbour of {@code vertex} has. */
  static int lowestFree(Adjacency graph, int vertex, int[] colours, BitSet scratch) {
    scratch.clear();
    for (int neighbour : graph.neighbours(vertex)) {
      scratch.set(colours[neighbour]);
    }
    return scratch.nextClearBit(1);
  }

  /** Has the last word on a colouring, whatever found it. */
  static void checkProper(Adjacency graph, int[] colours, int allowed) {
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
