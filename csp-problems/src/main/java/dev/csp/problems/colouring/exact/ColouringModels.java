package dev.csp.problems.colouring.exact;

import static com.google.common.base.Preconditions.checkArgument;

import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.problems.colouring.limit.SeededMeter;
import dev.csp.search.Result;
import dev.csp.search.Strategy;
import dev.csp.solver.VariableOrders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The constraint models of colouring. In each, vertex i has the model's variable i. */
public final class ColouringModels {
  public static final Strategy TO_FIND =
      Strategy.open().withVariableOrder(VariableOrders.domOverWeightedDegree());

  static final Strategy TO_LEARN = Strategy.open().withLearning(true);

  public static final Strategy TO_COUNT =
      Strategy.open().withVariableOrder(VariableOrders.mostConstrainedFirst());

  private ColouringModels() {}

  /** Returns the model whose solutions are exactly the proper colourings. */
  public static Model plain(NumberedGraph<?> graph, int colours, SeededMeter meter) {
    checkArgument(
        colours <= Domain.MAX_VALUE,
        "The plain model takes at most %s colours, not %s",
        Domain.MAX_VALUE,
        colours);
    Model model = new Model();
    Domain palette = Domain.range(1, Math.max(1, colours));
    for (int vertex = 0; vertex < graph.adjacency().size(); vertex++) {
      IntVar variable = model.intVar(graph.name(vertex), palette);
      if (colours == 0) {
        // A domain cannot be empty.
        model.add(variable.le(0));
      }
      meter.spend(1);
    }
    addEdges(model, graph.adjacency(), meter);
    for (int vertex : graph.loops()) {
      IntVar variable = model.variables().get(vertex);
      model.add(variable.ne(variable));
    }
    return model;
  }

  /**
   * Returns the model with one solution for each way to divide the vertices into at most {@code
   * colours} classes: the clique has the first colours, and the others come in order.
   */
  public static Model withoutSymmetry(
      Adjacency graph, int[] clique, int colours, SeededMeter meter) {
    int[] given = new int[graph.size()];
    for (int i = 0; i < clique.length; i++) {
      given[clique[i]] = i + 1;
    }
    Model model = new Model();
    Domain palette = Domain.range(1, colours);
    List<IntVar> others = new ArrayList<>();
    for (int vertex = 0; vertex < graph.size(); vertex++) {
      int colour = given[vertex];
      IntVar variable =
          model.intVar("vertex " + vertex, colour == 0 ? palette : Domain.range(colour, colour));
      if (colour == 0) {
        others.add(variable);
      }
      meter.spend(1);
    }
    addEdges(model, graph, meter);
    if (colours > clique.length + 1 && !others.isEmpty()) {
      others.sort(Comparator.comparingInt(vertex -> -graph.degree(vertex.index())));
      model.add(new ColoursInOrder(List.copyOf(others), clique.length));
    }
    return model;
  }

  /** Returns the colouring that a search found, if it found one. */
  public static int @Nullable [] colours(Model model, Result result) {
    return result
        .solution()
        .map(solution -> model.variables().stream().mapToInt(solution::value).toArray())
        .orElse(null);
  }

  private static void addEdges(Model model, Adjacency graph, SeededMeter meter) {
    List<IntVar> variables = model.variables();
    for (int from = 0; from < graph.size(); from++) {
      for (int to : graph.neighbours(from)) {
        if (from < to) {
          model.add(variables.get(from).ne(variables.get(to)));
        }
      }
      meter.spend(graph.degree(from));
    }
  }
}
