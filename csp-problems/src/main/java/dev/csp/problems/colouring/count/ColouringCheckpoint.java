package dev.csp.problems.colouring.count;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.csp.problems.colouring.exact.ColoursInOrder;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.search.Count;
import dev.csp.solver.CountSeries;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A count of colourings is made of several counts of models, which share one checkpoint. */
public final class ColouringCheckpoint implements AutoCloseable {
  /** A smaller component is counted again so quickly that it is not worth a line of the file. */
  private static final int SMALLEST_KEPT = 10;

  /** Empty, as a model's domains and scopes settle what {@link ColoursInOrder} means. */
  private static final String CODE = "";

  private final @Nullable CountSeries kept;

  /** Checks and writes the solver's checkpoint, if any, even if the answer needs no search. */
  public ColouringCheckpoint(NumberedGraph<?> graph, int colours, Solver solver) {
    this.kept =
        solver
            .checkpoint()
            .map(file -> CountSeries.open(file.withKey(key(graph, colours))))
            .orElse(null);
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

  public Count count(Prepared model) {
    return kept == null ? model.count() : kept.count(model, CODE);
  }

  Count countComponent(Prepared model, int vertices) {
    return vertices < SMALLEST_KEPT ? model.count() : count(model);
  }

  @Override
  public void close() {
    if (kept != null) {
      kept.close();
    }
  }
}
