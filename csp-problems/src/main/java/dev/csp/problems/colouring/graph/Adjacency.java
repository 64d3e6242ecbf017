package dev.csp.problems.colouring.graph;

import java.util.Arrays;

/** An immutable undirected graph without loops, on the vertices 0 to {@code size() - 1}. */
public final class Adjacency {
  private final int[][] neighbours;
  private final long edgeCount;

  /** Takes each vertex's neighbours, ascending and without repeats. */
  public Adjacency(int[][] neighbours) {
    this.neighbours = neighbours;
    this.edgeCount = Arrays.stream(neighbours).mapToLong(row -> row.length).sum() / 2;
  }

  public int size() {
    return neighbours.length;
  }

  public long edgeCount() {
    return edgeCount;
  }

  /** Returns the neighbours in ascending order. The array is shared, and must not be changed. */
  public int[] neighbours(int vertex) {
    return neighbours[vertex];
  }

  public int degree(int vertex) {
    return neighbours[vertex].length;
  }

  public int[] byFallingDegree() {
    long[] keys = new long[size()];
    Arrays.setAll(keys, vertex -> (long) -degree(vertex) << Integer.SIZE | vertex);
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
  }

  public boolean joins(int vertex, int other) {
    return Arrays.binarySearch(neighbours[vertex], other) >= 0;
  }

  /** Returns how many of the first {@code count} others are neighbours, up to one that is not. */
  public int joinsFirst(int vertex, int[] others, int count) {
    int joined = 0;
    while (joined < count && joins(vertex, others[joined])) {
      joined++;
    }
    return joined;
  }

  /** Returns the colours needed by the mere presence of a vertex or an edge. */
  public int plainLowerBound() {
    return edgeCount > 0 ? 2 : Math.min(1, size());
  }

  /** Collects edges in any order and direction, with repeats. */
  public static final class Builder {
    private static final int BLOCK = 1 << 14;

    /** Pairs of ends, in blocks so that growing never holds two copies of them. */
    private int[][] blocks = new int[1][];

    private int edges;

    public void add(int from, int to) {
      int block = edges / BLOCK;
      int offset = 2 * (edges++ % BLOCK);
      if (block == blocks.length) {
        blocks = Arrays.copyOf(blocks, 2 * block);
      }
      if (offset == 0) {
        blocks[block] = new int[2 * BLOCK];
      }
      blocks[block][offset] = from;
      blocks[block][offset + 1] = to;
    }

    public Adjacency build(int size) {
      int[] degrees = new int[size];
      for (int edge = 0; edge < edges; edge++) {
        degrees[end(edge, 0)]++;
        degrees[end(edge, 1)]++;
      }
      int[][] rows = new int[size][];
      Arrays.setAll(rows, vertex -> new int[degrees[vertex]]);
      for (int edge = 0; edge < edges; edge++) {
        int from = end(edge, 0);
        int to = end(edge, 1);
        rows[from][--degrees[from]] = to;
        rows[to][--degrees[to]] = from;
      }
      Arrays.setAll(rows, vertex -> sortedAndDistinct(rows[vertex]));
      return new Adjacency(rows);
    }

    private int end(int edge, int side) {
      return blocks[edge / BLOCK][2 * (edge % BLOCK) + side];
    }

    private static int[] sortedAndDistinct(int[] row) {
      Arrays.sort(row);
      int kept = 0;
      for (int vertex : row) {
        if (kept == 0 || row[kept - 1] != vertex) {
          row[kept++] = vertex;
        }
      }
      return kept == row.length ? row : Arrays.copyOf(row, kept);
    }
  }
}
