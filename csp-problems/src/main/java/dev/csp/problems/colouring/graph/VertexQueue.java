package dev.csp.problems.colouring.graph;

/** Vertices by falling rank, then by a falling tie-break. They start at 0 and at the degree. */
public final class VertexQueue {
  public static final long STEPS_PER_CHANGE = 8;

  private static final long REMOVED = -1;

  private final int size;
  private final long[] urgency;

  /** A tournament: the leaves are the vertices, and each node holds its more urgent child. */
  private final int[] winners;

  public VertexQueue(Adjacency graph) {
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

  public int first() {
    return winners[1];
  }

  public boolean contains(int vertex) {
    return urgency[vertex] != REMOVED;
  }

  public void remove(int vertex) {
    update(vertex, REMOVED);
  }

  /** Adds to a vertex's rank and tie-break, neither of which may fall below 0. */
  public void adjust(int vertex, long rank, int tieBreak) {
    update(vertex, urgency[vertex] + (rank << Integer.SIZE) + tieBreak);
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
