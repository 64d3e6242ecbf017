package dev.csp.problems.colouring;

import com.google.common.collect.Maps;
import dev.csp.problem.GraphView;
import dev.csp.problems.colouring.graph.Colours;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.search.Answer;
import dev.csp.search.Report;
import dev.csp.search.Status;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The answer to "colour this graph", with given colours or with the fewest.
 *
 * @param <N> the type of the vertices
 */
public final class ColouringResult<N> implements Answer {
  private final NumberedGraph<N> graph;
  private final Status status;
  private final int @Nullable [] colours;
  private final int lowerBound;
  private final Report report;

  ColouringResult(
      NumberedGraph<N> graph,
      Status status,
      int @Nullable [] colours,
      int lowerBound,
      Report report) {
    this.graph = graph;
    this.status = status;
    this.colours = colours;
    this.lowerBound = lowerBound;
    this.report = report;
  }

  /** Returns what was established. Only a search for the fewest colours is ever {@code OPTIMAL}. */
  @Override
  public Status status() {
    return status;
  }

  /**
   * Returns each vertex's colour, in the graph's order, if a colouring was found. The colours run
   * from 1 to {@link #colours} with none left out. The map cannot be changed.
   */
  public Optional<Map<N, Integer>> solution() {
    return Optional.ofNullable(colours)
        .map(found -> Maps.transformValues(graph.numbers(), vertex -> found[vertex]))
        .map(Collections::unmodifiableMap);
  }

  /** Returns how many colours that colouring uses, which may be fewer than were allowed. */
  public OptionalInt colours() {
    return colours == null ? OptionalInt.empty() : OptionalInt.of(Colours.highest(colours));
  }

  /** Returns a number of colours that every proper colouring has been shown to need. */
  public int lowerBound() {
    return lowerBound;
  }

  /** Returns a picture of the colouring, if one was found. */
  public Optional<GraphView> view() {
    return Optional.ofNullable(colours).map(found -> graph.view(vertex -> found[vertex]));
  }

  @Override
  public Report report() {
    return report;
  }

  /** Returns a summary, without the colouring itself. */
  @Override
  public String toString() {
    String used = colours == null ? "" : ", colours " + Colours.highest(colours);
    return status + used + ", lower bound " + lowerBound;
  }
}
