package dev.csp.problems.colouring;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.graph.Graph;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Question;
import dev.csp.problems.colouring.bound.ChromaticBounds;
import dev.csp.problems.colouring.count.ColouringCheckpoint;
import dev.csp.problems.colouring.count.ColouringCounter;
import dev.csp.problems.colouring.exact.ChromaticNumberSearch;
import dev.csp.problems.colouring.exact.ColouringModels;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.problems.colouring.limit.SeededMeter;
import dev.csp.search.CheckpointException;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.math.BigInteger;
import java.util.List;

/**
 * Colours the vertices of a graph so that no edge joins two of the same colour.
 *
 * <pre>{@code
 * Colouring<String> map = Colouring.of(GraphFile.read(Path.of("counties.csv")).graph());
 * ColouringResult<String> best = map.fewestColours(Solver.standard());
 * best.view().ifPresent(System.out::println);
 * }</pre>
 *
 * <p>A solver's limits cover a whole call. While its strategy is open, heuristics and reductions do
 * what they can, and the shared search gets what is left. Once any part of it is chosen, the shared
 * search does the work on the plain model of {@link #problem}, so that the statistics of different
 * strategies can be compared; that can be far slower.
 *
 * <p>Instances are immutable and thread-safe. Every colouring returned has been checked against the
 * edges.
 *
 * @param <N> the type of the vertices
 */
public final class Colouring<N> {
  private final NumberedGraph<N> graph;

  private Colouring(NumberedGraph<N> graph) {
    this.graph = graph;
  }

  /**
   * Takes {@code graph} as it now is. The direction of an edge is ignored. A graph with a self-loop
   * has no colouring.
   */
  public static <N> Colouring<N> of(Graph<N> graph) {
    return new Colouring<>(NumberedGraph.copyOf(graph));
  }

  /**
   * Finds a colouring with at most {@code colours} colours, or shows that there is none.
   *
   * @throws IllegalArgumentException if {@code colours} is negative
   */
  public ColouringResult<N> solve(int colours, Solver solver) {
    checkColours(colours);
    SeededMeter meter = new SeededMeter(solver);
    return hasLoop() ? impossible(meter) : new ColouringFinder<>(graph, meter).withColours(colours);
  }

  /**
   * Finds a colouring with the fewest colours. The status is {@code OPTIMAL} if it meets the lower
   * bound. At any limit, even a time limit of zero, the result has the best colouring so far.
   */
  public ColouringResult<N> fewestColours(Solver solver) {
    SeededMeter meter = new SeededMeter(solver);
    return hasLoop() ? impossible(meter) : new ColouringFinder<>(graph, meter).withFewestColours();
  }

  /**
   * Counts the proper colourings that use any of {@code colours} colours. Those that differ only by
   * renaming the colours all count, so this is the value of the chromatic polynomial.
   *
   * @throws IllegalArgumentException if {@code colours} is negative
   * @throws CheckpointException if the solver has a checkpoint that is damaged or for another
   *     question, or that cannot be written at the start
   */
  public ColouringCount count(int colours, Solver solver) {
    checkColours(colours);
    try (ColouringCheckpoint series = new ColouringCheckpoint(graph, colours, solver)) {
      SeededMeter meter = new SeededMeter(solver);
      if (hasLoop()) {
        return new ColouringCount(BigInteger.ZERO, meter.report(true));
      }
      // A solution limit is about whole colourings, which only the plain model meets one by one.
      ColouringCounter.Total total =
          meter.isStrategyChosen() || solver.solutionLimit().isPresent()
              ? ColouringCounter.countPlainly(graph, colours, meter, series)
              : ColouringCounter.count(graph.adjacency(), colours, meter, series);
      return new ColouringCount(total.value(), meter.report(total.settled()));
    }
  }

  /**
   * Returns a new plain model that asks for a colouring with at most {@code colours} colours.
   *
   * @throws IllegalArgumentException if {@code colours} is negative, or more than a variable can
   *     hold
   */
  public ColouringProblem<N> problem(int colours) {
    return new ColouringProblem<>(graph, plainModel(colours), Question.find());
  }

  /** As {@link #problem}, but asks for the number of colourings. */
  public ColouringProblem<N> countingProblem(int colours) {
    return new ColouringProblem<>(graph, plainModel(colours), Question.count());
  }

  /**
   * Returns a new plain model with one more variable, to be minimised, that no vertex's colour
   * exceeds. It ranges from the size of a clique to the colours of a greedy colouring; if added
   * constraints may need more than that, start from {@link #problem} instead.
   */
  public ColouringProblem<N> fewestColoursProblem() {
    ChromaticBounds bounds = ChromaticNumberSearch.estimate(graph.adjacency());
    Model model = plainModel(bounds.upper());
    List<IntVar> vertices = List.copyOf(model.variables());
    IntVar used = model.intVar("number of colours", bounds.lower(), bounds.upper());
    vertices.forEach(vertex -> model.add(vertex.le(used)));
    return new ColouringProblem<>(graph, model, Question.minimize(used));
  }

  private Model plainModel(int colours) {
    checkColours(colours);
    return ColouringModels.plain(graph, colours, SeededMeter.unlimited());
  }

  private boolean hasLoop() {
    return !graph.loops().isEmpty();
  }

  private ColouringResult<N> impossible(SeededMeter meter) {
    int lowerBound = graph.adjacency().plainLowerBound();
    return new ColouringResult<>(graph, Status.UNSATISFIABLE, null, lowerBound, meter.report(true));
  }

  private static void checkColours(int colours) {
    checkArgument(colours >= 0, "The number of colours cannot be negative: %s", colours);
  }
}
