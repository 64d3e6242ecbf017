package dev.csp.problems.colouring.local;

import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.VertexQueue;
import dev.csp.problems.colouring.limit.SeededMeter;
import java.util.BitSet;

/**
 * The greedy colouring DSATUR (Brélaz 1979): next is the vertex whose neighbours have the most
 * different colours, then the one with the most uncoloured neighbours. It never takes three colours
 * where two will do.
 */
public final class Dsatur {
  private Dsatur() {}

  public static int[] colour(Adjacency graph, SeededMeter meter) {
    VertexQueue queue = new VertexQueue(graph);
    int[] colours = new int[graph.size()];
    BitSet[] nearby = new BitSet[graph.size()];
    for (int done = 0; done < colours.length; done++) {
      int vertex = queue.first();
      int colour = nearby[vertex] == null ? 1 : nearby[vertex].nextClearBit(1);
      colours[vertex] = colour;
      queue.remove(vertex);
      for (int neighbour : graph.neighbours(vertex)) {
        if (colours[neighbour] == 0) {
          if (nearby[neighbour] == null) {
            nearby[neighbour] = new BitSet();
          }
          queue.adjust(neighbour, nearby[neighbour].get(colour) ? 0 : 1, -1);
          nearby[neighbour].set(colour);
        }
      }
      meter.spend(VertexQueue.STEPS_PER_CHANGE * graph.degree(vertex));
    }
    return colours;
  }
}
