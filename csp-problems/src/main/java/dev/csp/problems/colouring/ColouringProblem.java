package dev.csp.problems.colouring;

import dev.csp.model.Assignment;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.GraphView;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.Wording;
import dev.csp.problems.colouring.exact.ColouringModels;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.problems.colouring.limit.SeededMeter;
import dev.csp.search.Strategy;

/**
 * A colouring question as a plain model: a variable for each vertex, named after it, whose value is
 * its colour from 1, and a disequality for each edge. No symmetry is broken, so constraints of your
 * own can be added.
 *
 * <pre>{@code
 * ColouringProblem<String> problem = Colouring.of(map).problem(4);
 * problem.model().add(problem.variable("Kent").eq(2));
 * Result result = solver.solve(problem.model());
 * }</pre>
 *
 * @param <N> the type of the vertices
 */
public final class ColouringProblem<N> implements Problem {
  private final NumberedGraph<N> graph;
  private final Model model;
  private final Question question;
  private final int ownConstraints;

  ColouringProblem(NumberedGraph<N> graph, Model model, Question question) {
    this.graph = graph;
    this.model = model;
    this.question = question;
    this.ownConstraints = model.constraints().size();
  }

  /**
   * Returns the variable that holds the colour of {@code vertex}.
   *
   * @throws IllegalArgumentException if the graph has no such vertex
   */
  public IntVar variable(N vertex) {
    return model.variables().get(graph.numberOf(vertex));
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public Question question() {
    return question;
  }

  @Override
  public Strategy strategy() {
    return question.kind() == Question.Kind.COUNT
        ? ColouringModels.TO_COUNT
        : ColouringModels.TO_FIND;
  }

  /** Speaks of vertices, edges and colours. */
  @Override
  public Wording wording() {
    return new GraphWording(graph.adjacency().size());
  }

  /** Unless constraints have been added, returns the plain problem with fewer colours. */
  @Override
  public Problem betterThan(long value) {
    boolean plain =
        question.objective().isPresent() && model.constraints().size() == ownConstraints;
    if (!plain || value < 1 || value > Domain.MAX_VALUE) {
      return Problem.super.betterThan(value);
    }
    Model fewer = ColouringModels.plain(graph, (int) value - 1, SeededMeter.unlimited());
    return new ColouringProblem<>(graph, fewer, Question.find());
  }

  @Override
  public GraphView view(Assignment state) {
    return graph
        .view(
            vertex -> {
              IntVar colour = model.variables().get(vertex);
              return state.isAssigned(colour) ? state.value(colour) : GraphView.UNCOLOURED;
            })
        .withVariables(model.variables().subList(0, graph.adjacency().size()));
  }
}
