package dev.csp.problems.colouring;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.csp.model.Model;
import dev.csp.search.Checkpoint;
import dev.csp.search.Count;
import dev.csp.solver.Solver;
import java.util.Arrays;

/** A count of colourings is made of several counts of models, which share one checkpoint. */
final class Series {
  /** A smaller component is counted again in less time than its checkpoint would take to write. */
  private static final int SMALLEST_KEPT = 10;

  private Series() {}

  /** Returns {@code solver} with its checkpoint, if any, tied to this question. */
  static Solver begin(NumberedGraph<?> graph, int colours, Solver solver) {
    if (solver.checkpoint().isEmpty()) {
      return solver;
    }
    Checkpoint shared = solver.checkpoint().get().forSeries(key(graph, colours));
    // The file is checked and written now, even if the answer turns out to need no search.
    Solver.builder().checkpoint(shared).build().count(new Model());
    return solver.toBuilder().checkpoint(shared).build();
  }

  private static String key(NumberedGraph<?> graph, int colours) {
    Adjacency edges = graph.adjacency();
    Hasher key = Hashing.sha256().newHasher().putInt(colours).putInt(edges.size());
    for (int vertex = 0; vertex < edges.size(); vertex++) {
      key.putInt(edges.degree(vertex));
      Arrays.stream(edges.neighbours(vertex)).forEach(key::putInt);
    }
    graph.loops().forEach(key::putInt);
    return "colourings " + key.hash();
  }

  static Count count(Solver solver, Model model) {
    boolean isSmall = model.variables().size() < SMALLEST_KEPT;
    return (isSmall ? solver.toBuilder().noCheckpoint().build() : solver).count(model);
  }
}
