package dev.csp.problems.colouring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The order in which a graph comes apart when a vertex of least degree is removed again and again.
 * A vertex that leaves with fewer than k neighbours can always be given one of k colours
 * afterwards, so only the rest, the k-core, needs searching. One order serves every k.
 */
final class Peeling {
  /** A connected part of a core, with its own numbering. */
  static final class Component {
    final Adjacency graph;
    private final int[] vertices;

    private Component(Adjacency graph, int[] vertices) {
      this.graph = graph;
      this.vertices = vertices;
    }

    /** Returns this component's share of a colouring of the whole graph, without gaps. */
    int[] read(int[] whole) {
      return Colours.withoutGaps(Arrays.stream(vertices).map(vertex -> whole[vertex]).toArray());
    }

    void write(int[] colours, int[] whole) {
      for (int i = 0; i < vertices.length; i++) {
        whole[vertices[i]] = colours[i];
      }
    }
  }

  private final Adjacency graph;
  private final Budget budget;
  private final int[] order;
  private final int[] position;

  /** The largest k for which each vertex is in the k-core. It never falls along the order. */
  private final int[] core;

  /** Peels in linear time, by Batagelj and Zaveršnik's method. */
  Peeling(Adjacency graph, Budget budget) {
    this.graph = graph;
    this.budget = budget;
    int size = graph.size();
    order = new int[size];
    position = new int[size];
    core = new int[size];
    Arrays.setAll(core, graph::degree);
    int[] firstOfDegree = new int[size + 1];
    for (int degree : core) {
      firstOfDegree[degree]++;
    }
    for (int degree = 1; degree <= size; degree++) {
      firstOfDegree[degree] += firstOfDegree[degree - 1];
    }
    for (int vertex = 0; vertex < size; vertex++) {
      place(vertex, --firstOfDegree[core[vertex]]);
    }
    for (int next = 0; next < size; next++) {
      int vertex = order[next];
      for (int neighbour : graph.neighbours(vertex)) {
        if (core[neighbour] > core[vertex]) {
          int front = firstOfDegree[core[neighbour]--]++;
          place(order[front], position[neighbour]);
          place(neighbour, front);
        }
      }
      budget.spend(graph.degree(vertex));
    }
  }

  private void place(int vertex, int index) {
    order[index] = vertex;
    position[vertex] = index;
  }

  /** Returns the vertex that leaves at {@code index}. */
  int vertexAt(int index) {
    return order[index];
  }

  /** Returns the neighbours that {@code vertex} still has when it leaves. */
  int[] laterNeighbours(int vertex) {
    int[] later = new int[core[vertex]];
    int count = 0;
    for (int neighbour : graph.neighbours(vertex)) {
      if (position[neighbour] > position[vertex]) {
        later[count++] = neighbour;
      }
    }
    budget.spend(graph.degree(vertex));
    return Arrays.copyOf(later, count);
  }

  /** Returns how many vertices leave before only the {@code k}-core is left. */
  int outsideCore(int k) {
    return (int) Arrays.stream(core).filter(depth -> depth < k).count();
  }

  /** Extends a colouring of the {@code k}-core, with at most k colours, to the whole graph. */
  void colourOutsideCore(int k, int[] colours) {
    BitSet scratch = new BitSet();
    for (int index = outsideCore(k) - 1; index >= 0; index--) {
      colours[order[index]] = Colours.lowestFree(graph, order[index], colours, scratch);
    }
  }

  /** Returns the components of the {@code k}-core, smallest first. */
  List<Component> components(int k) {
    List<Component> components = new ArrayList<>();
    boolean[] seen = new boolean[order.length];
    int[] queue = new int[order.length];
    int[] renumbered = new int[order.length];
    for (int start = 0; start < order.length; start++) {
      if (core[start] < k || seen[start]) {
        continue;
      }
      int count = 0;
      queue[count++] = start;
      seen[start] = true;
      for (int head = 0; head < count; head++) {
        for (int neighbour : graph.neighbours(queue[head])) {
          if (core[neighbour] >= k && !seen[neighbour]) {
            seen[neighbour] = true;
            queue[count++] = neighbour;
          }
        }
        budget.spend(graph.degree(queue[head]));
      }
      components.add(component(Arrays.copyOf(queue, count), k, renumbered));
    }
    components.sort((first, second) -> Integer.compare(first.graph.size(), second.graph.size()));
    return components;
  }

  private Component component(int[] vertices, int k, int[] renumbered) {
    Arrays.sort(vertices);
    for (int i = 0; i < vertices.length; i++) {
      renumbered[vertices[i]] = i;
    }
    int[][] rows = new int[vertices.length][];
    for (int i = 0; i < vertices.length; i++) {
      int[] row = new int[graph.degree(vertices[i])];
      int count = 0;
      for (int neighbour : graph.neighbours(vertices[i])) {
        if (core[neighbour] >= k) {
          row[count++] = renumbered[neighbour];
        }
      }
      rows[i] = Arrays.copyOf(row, count);
      budget.spend(row.length);
    }
    return new Component(new Adjacency(rows), vertices);
  }
}
