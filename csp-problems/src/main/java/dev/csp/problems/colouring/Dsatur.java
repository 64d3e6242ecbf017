package dev.csp.problems.colouring;

import java.util.BitSet;

/**
 * Brélaz's greedy colouring: next is the vertex whose neighbours have the most different colours,
 * then the one with the most uncoloured neighbours. It never takes three colours where two will do.
 */
final class Dsatur {
  private static final long ONE_MORE_COLOUR = 1L << Integer.SIZE;
  private static final long COLOURED = -1;

  private final int size;
  private final long[] urgency;

  /** A tournament: the leaves are the vertices, and each node holds its more urgent child. */
  private final int[] winners;

  private Dsatur(Adjacency graph) {
    size = graph.size();
    urgency = new long[size];
    winners = new int[2 * size];
    for (int vertex = 0; vertex < size; vertex++) {
      urgency[vertex] = graph.degree(vertex);
      winners[size + vertex] = vertex;
    }
    for (int node = size - 1; node >= 1; node--) {
      winners[node] = play(node);
    }
  }

  static int[] colour(Adjacency graph, Budget budget) {
    Dsatur queue = new Dsatur(graph);
    int[] colours = new int[graph.size()];
    BitSet[] nearby = new BitSet[graph.size()];
    for (int done = 0; done < colours.length; done++) {
      int vertex = queue.winners[1];
      int colour = nearby[vertex] == null ? 1 : nearby[vertex].nextClearBit(1);
      colours[vertex] = colour;
      queue.update(vertex, COLOURED);
      for (int neighbour : graph.neighbours(vertex)) {
        if (colours[neighbour] == 0) {
          if (nearby[neighbour] == null) {
            nearby[neighbour] = new BitSet();
          }
          long gain = nearby[neighbour].get(colour) ? 0 : ONE_MORE_COLOUR;
          nearby[neighbour].set(colour);
          queue.update(neighbour, queue.urgency[neighbour] + gain - 1);
        }
      }
      budget.spend(graph.degree(vertex));
    }
    return colours;
  }

  private void update(int vertex, long value) {
    urgency[vertex] = value;
    for (int node = (size + vertex) / 2; node >= 1; node /= 2) {
      int winner = play(node);
      if (winner == winners[node] && winner != vertex) {
        return;
      }
      winners[node] = winner;
    }
  }

  private int play(int node) {
    int left = winners[2 * node];
    int right = winners[2 * node + 1];
    return urgency[right] > urgency[left] ? right : left;
  }
}
