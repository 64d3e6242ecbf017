package dev.csp.lab.trace.draw;

import dev.csp.problem.GraphView;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Places a graph's vertices so that their distances on the page follow those in the graph, by
 * stochastic descent on the stress (Zheng, Pawar and Goodman, "Graph Drawing by Stochastic Gradient
 * Descent"). The same graph always gets the same places.
 */
final class StressLayout {
  record Point(int x, int y) {}

  /** Every pair is weighed, so a larger graph is set out as a plain spiral. */
  private static final int MAX_WEIGHED = 1000;

  private static final int ROUNDS = 30;
  private static final int SPREADING_ROUNDS = 60;
  private static final double EDGE = 105;
  private static final double CLEARANCE = 66;

  private final int size;
  private final double[] xs;
  private final double[] ys;

  private StressLayout(int size) {
    this.size = size;
    this.xs = new double[size];
    this.ys = new double[size];
    for (int v = 0; v < size; v++) {
      double radius = 0.62 * CLEARANCE * Math.sqrt(v + 1);
      xs[v] = radius * Math.cos(v * Paint.GOLDEN_ANGLE);
      ys[v] = radius * Math.sin(v * Paint.GOLDEN_ANGLE);
    }
  }

  /** Returns the vertices' places, none of which is left of or above the origin. */
  static List<Point> of(GraphView graph) {
    StressLayout layout = new StressLayout(graph.vertices().size());
    if (layout.size <= MAX_WEIGHED) {
      layout.relax(distances(graph));
      layout.spread();
    }
    double left = Arrays.stream(layout.xs).min().orElse(0);
    double top = Arrays.stream(layout.ys).min().orElse(0);
    return IntStream.range(0, layout.size)
        .mapToObj(v -> new Point((int) (layout.xs[v] - left), (int) (layout.ys[v] - top)))
        .toList();
  }

  /** Returns the length of each shortest path, or 0 where there is none. */
  private static int[][] distances(GraphView graph) {
    int size = graph.vertices().size();
    List<BitSet> neighbours = Stream.generate(BitSet::new).limit(size).toList();
    for (GraphView.Edge edge : graph.edges()) {
      neighbours.get(edge.from()).set(edge.to());
      neighbours.get(edge.to()).set(edge.from());
    }
    int[][] distances = new int[size][size];
    for (int source = 0; source < size; source++) {
      BitSet seen = new BitSet();
      seen.set(source);
      BitSet ring = (BitSet) seen.clone();
      for (int distance = 0; !ring.isEmpty(); distance++) {
        BitSet next = new BitSet();
        for (int v = ring.nextSetBit(0); v >= 0; v = ring.nextSetBit(v + 1)) {
          distances[source][v] = distance;
          next.or(neighbours.get(v));
        }
        next.andNot(seen);
        seen.or(next);
        ring = next;
      }
    }
    return distances;
  }

  private void relax(int[][] distances) {
    int diameter = Arrays.stream(distances).flatMapToInt(Arrays::stream).max().orElse(0);
    double apart = Math.max(diameter, 1.5);
    double edge = Math.max(EDGE, 1.3 * CLEARANCE * Math.sqrt(size) / apart);
    SplittableRandom random = new SplittableRandom(0);
    for (int round = 0; round < ROUNDS; round++) {
      double pace = apart * apart * Math.pow(0.02 / (apart * apart), round / (ROUNDS - 1.0));
      for (int pair = 0; pair < size * size; pair++) {
        int u = random.nextInt(size);
        int v = random.nextInt(size);
        double wanted = distances[u][v] == 0 ? Math.max(1.5, 0.7 * apart) : distances[u][v];
        moveTowards(u, v, edge * wanted, Math.min(1, pace / (wanted * wanted)));
      }
    }
  }

  private void spread() {
    for (int round = 0; round < SPREADING_ROUNDS; round++) {
      for (int u = 0; u < size; u++) {
        for (int v = 0; v < u; v++) {
          if (distance(u, v) < CLEARANCE) {
            moveTowards(u, v, CLEARANCE, 1);
          }
        }
      }
    }
  }

  private double distance(int u, int v) {
    return Math.sqrt((xs[u] - xs[v]) * (xs[u] - xs[v]) + (ys[u] - ys[v]) * (ys[u] - ys[v]));
  }

  /** Moves two vertices {@code share} of the way to being {@code wanted} apart. */
  private void moveTowards(int u, int v, double wanted, double share) {
    double distance = distance(u, v);
    if (distance > 0) {
      double pull = share * (distance - wanted) / (2 * distance);
      double dx = pull * (xs[u] - xs[v]);
      double dy = pull * (ys[u] - ys[v]);
      xs[u] -= dx;
      ys[u] -= dy;
      xs[v] += dx;
      ys[v] += dy;
    }
  }
}
