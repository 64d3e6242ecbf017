package dev.csp.problems.colouring.local;

import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.limit.Slice;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A local search over partial colourings, like PartialCol (Blöchliger and Zufferey 2008) but with
 * weights in place of a tabu list.
 *
 * <p>It keeps a proper colouring of some vertices, and a queue of the rest. The next in the queue
 * takes the colour whose holders among its neighbours weigh least, and they join the queue. A
 * vertex gains weight with each wait, so the awkward ones settle first. A move looks at one vertex
 * only, which suits large graphs, and the weights suit those with a few crowded places.
 */
public final class PartialColouringSearch implements ColouringLocalSearch {
  /** How far costs are blurred. Random graphs like much and geometric ones little, so it cycles. */
  private static final double[] NOISES = {1, 0.3, 0.1};

  private static final long MOVES_PER_VERTEX_AND_NOISE = 20;

  private final Adjacency graph;
  private final SplittableRandom random;
  private final int[] colours;
  private final long[] weight;
  private final long[] costOfColour;

  /** A ring of the uncoloured vertices. */
  private final int[] queue;

  private long moves;
  private int head;
  private int waiting;

  /** Starts from a proper colouring with {@code k} colours that leaves some vertices out. */
  public PartialColouringSearch(Adjacency graph, int k, int[] start, SplittableRandom random) {
    this.graph = graph;
    this.random = random;
    colours = start.clone();
    weight = new long[graph.size()];
    Arrays.fill(weight, 1);
    costOfColour = new long[k + 1];
    queue = new int[graph.size()];
    for (int vertex = 0; vertex < colours.length; vertex++) {
      if (colours[vertex] == 0) {
        evict(vertex);
      }
    }
  }

  @Override
  public int @Nullable [] resume(Slice slice) {
    while (waiting > 0) {
      if (slice.isOver()) {
        return null;
      }
      int vertex = queue[head];
      head = (head + 1) % queue.length;
      waiting--;
      colours[vertex] = cheapestColour(vertex);
      for (int neighbour : graph.neighbours(vertex)) {
        if (colours[neighbour] == colours[vertex]) {
          evict(neighbour);
        }
      }
      slice.meter().spend(2L * graph.degree(vertex) + 3L * costOfColour.length + 40);
    }
    return colours;
  }

  private int cheapestColour(int vertex) {
    Arrays.fill(costOfColour, 0);
    for (int neighbour : graph.neighbours(vertex)) {
      costOfColour[colours[neighbour]] += weight[neighbour];
    }
    long period = moves++ / (MOVES_PER_VERTEX_AND_NOISE * colours.length);
    double noise = NOISES[(int) (period % NOISES.length)];
    int cheapest = 1;
    double lowest = Double.POSITIVE_INFINITY;
    for (int colour = 1; colour < costOfColour.length; colour++) {
      if (costOfColour[colour] < lowest) {
        double cost = costOfColour[colour] * (1 + noise * random.nextDouble());
        if (cost < lowest) {
          lowest = cost;
          cheapest = colour;
        }
      }
    }
    return cheapest;
  }

  private void evict(int vertex) {
    colours[vertex] = 0;
    weight[vertex]++;
    queue[(head + waiting++) % queue.length] = vertex;
  }
}
