package dev.csp.benchmarks.colouring;

import com.google.common.base.Stopwatch;
import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import dev.csp.problems.colouring.GraphFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A peer's start: DSATUR gives a colouring to beat, and a greedy clique is coloured beforehand. */
abstract class PeerColouring implements SolverAdapter {
  /**
   * What a peer made of it.
   *
   * @param best the best colouring that it found, if any
   * @param exhausted whether it showed that there is no better one
   */
  record SearchResult(Optional<int[]> best, boolean exhausted, long failures) {}

  /** Minimises the colours, of which there may be at most {@code palette}. */
  abstract SearchResult improve(PeerGraph graph, List<Integer> clique, int palette, Duration limit);

  @Override
  public final Attempt load(String source) throws IOException {
    PeerGraph graph = PeerGraph.of(GraphFile.read(Path.of(source)).graph());
    return limit -> {
      Stopwatch watch = Stopwatch.createStarted();
      long colours = graph.coloursIn(graph.dsatur());
      List<Integer> clique = graph.greedyClique();
      if (clique.size() == colours) {
        return new Outcome(Bounds.exactly(colours), 0);
      }
      SearchResult result = improve(graph, clique, (int) colours - 1, limit.minus(watch.elapsed()));
      colours = result.best().map(graph::coloursIn).orElse(colours);
      return new Outcome(
          new Bounds(result.exhausted() ? colours : clique.size(), colours), result.failures());
    };
  }
}
