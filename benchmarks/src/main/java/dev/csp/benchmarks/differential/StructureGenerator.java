package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.PairedExpression.ours;

import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.csp.constraints.Constraints;
import dev.csp.constraints.Rectangle;
import dev.csp.constraints.Task;
import dev.csp.model.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.nary.circuit.CircuitConf;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.UndirectedGraphVar;
import org.chocosolver.util.objects.graphs.GraphFactory;
import org.chocosolver.util.objects.graphs.UndirectedGraph;
import org.chocosolver.util.objects.setDataStructures.SetType;

/** Makes a random global of each kind over a graph or a schedule. */
record StructureGenerator(ModelGenerator words) {
  List<Supplier<PairedConstraint>> kinds() {
    return List.of(
        this::inverse,
        this::circuit,
        this::subcircuit,
        this::connectedGrid,
        this::connectedGraph,
        this::noOverlap,
        this::cumulative,
        this::disjoint);
  }

  private PairedConstraint inverse() {
    int n = words.random.between(1, 3);
    List<PairedExpression> both = words.list(2 * n);
    List<PairedExpression> forward = both.subList(0, n);
    List<PairedExpression> backward = both.subList(n, 2 * n);
    return new PairedConstraint(
        Constraints.inverse(ours(forward), ours(backward)),
        translation ->
            translation.model.inverseChanneling(
                translation.indices(forward, n), translation.indices(backward, n)));
  }

  private PairedConstraint circuit() {
    List<PairedExpression> next = words.list(words.random.between(2, 5));
    return new PairedConstraint(
        Constraints.circuit(ours(next)),
        translation ->
            translation.model.circuit(
                translation.indices(next, next.size()), 0, CircuitConf.LIGHT));
  }

  private PairedConstraint subcircuit() {
    List<PairedExpression> next = words.list(words.random.between(2, 5));
    return new PairedConstraint(
        Constraints.subcircuit(ours(next)),
        translation -> {
          IntVar[] xs = translation.indices(next, next.size());
          if (translation.isReifying()) {
            // Choco's own subcircuit misjudges its negation.
            return translation.model.table(xs, subcircuits(xs.length));
          }
          IntVar[] onTour = new IntVar[xs.length];
          Arrays.setAll(onTour, node -> translation.model.arithm(xs[node], "!=", node).reify());
          return translation.model.subCircuit(
              xs,
              0,
              translation.define(
                  0, xs.length, length -> translation.model.sum(onTour, "=", length)));
        });
  }

  private static Tuples subcircuits(int n) {
    Set<List<Integer>> all = new LinkedHashSet<>();
    for (List<Integer> order : Collections2.permutations(IntStream.range(0, n).boxed().toList())) {
      for (int length = 1; length <= n; length++) {
        int[] next = IntStream.range(0, n).toArray();
        for (int i = 0; i < length; i++) {
          next[order.get(i)] = order.get((i + 1) % length);
        }
        all.add(Ints.asList(next));
      }
    }
    Tuples tuples = new Tuples(true);
    all.forEach(next -> tuples.add(Ints.toArray(next)));
    return tuples;
  }

  private PairedConstraint connectedGrid() {
    int width = words.random.between(2, 3);
    List<PairedConstraint> cells =
        words.random.times(width * words.random.between(1, 3), words::literal);
    List<int[]> edges = new ArrayList<>();
    IntStream.range(width, cells.size()).forEach(cell -> edges.add(new int[] {cell - width, cell}));
    IntStream.range(0, cells.size())
        .filter(cell -> cell % width > 0)
        .forEach(cell -> edges.add(new int[] {cell - 1, cell}));
    return new PairedConstraint(
        Constraints.connected(Grid.copyOf(Lists.partition(PairedConstraint.ours(cells), width))),
        translation -> connected(translation, cells, edges));
  }

  private PairedConstraint connectedGraph() {
    List<PairedConstraint> nodes = words.random.times(words.length(), words::rule);
    List<int[]> edges =
        words.random.times(
            nodes.size() + 1, () -> words.random.differentNumbers(2, 0, nodes.size() - 1));
    return new PairedConstraint(
        Constraints.connected(
            PairedConstraint.ours(nodes),
            node -> edges.stream().filter(edge -> edge[0] == node).map(edge -> edge[1]).toList()),
        translation -> connected(translation, nodes, edges));
  }

  private static Constraint connected(
      ChocoTranslation translation, List<PairedConstraint> chosen, List<int[]> edges) {
    Model model = translation.model;
    int n = chosen.size();
    UndirectedGraph least =
        GraphFactory.makeStoredUndirectedGraph(model, n, SetType.BITSET, SetType.BITSET);
    UndirectedGraph most =
        GraphFactory.makeStoredAllNodesUndirectedGraph(
            model, n, SetType.BITSET, SetType.BITSET, false);
    edges.forEach(edge -> most.addEdge(edge[0], edge[1]));
    UndirectedGraphVar graph = model.graphVar("", least, most);
    BoolVar[] nodes = model.boolVarArray(n);
    IntStream.range(0, n)
        .forEach(
            node -> model.arithm(nodes[node], "=", translation.truth(chosen.get(node))).post());
    model.nodesChanneling(graph, nodes).post();
    for (int[] edge : edges) {
      model
          .edgeChanneling(
              graph, model.and(nodes[edge[0]], nodes[edge[1]]).reify(), edge[0], edge[1])
          .post();
    }
    return model.connected(graph);
  }

  private PairedConstraint noOverlap() {
    Spans spans = spans(words.length());
    List<PairedExpression> ones = Collections.nCopies(spans.starts.size(), words.constant(1));
    return new PairedConstraint(
        Constraints.noOverlap(spans.tasks()),
        translation -> spans.cumulative(translation, ones, ones.get(0)));
  }

  private PairedConstraint cumulative() {
    Spans spans = spans(words.length());
    List<PairedExpression> demands = sizes(spans.starts.size());
    PairedExpression capacity =
        words.random.oneIn(4) ? words.term() : words.constant(words.random.between(2, 5));
    return new PairedConstraint(
        Constraints.cumulative(spans.tasks(), ours(demands), capacity.ours()),
        translation -> spans.cumulative(translation, demands, capacity));
  }

  private PairedConstraint disjoint() {
    int n = words.random.between(2, 4);
    Spans across = spans(n);
    Spans down = spans(n);
    List<Rectangle> rectangles =
        Streams.zip(across.tasks().stream(), down.tasks().stream(), Rectangle::new).toList();
    return new PairedConstraint(
        Constraints.disjoint(rectangles),
        translation -> {
          IntVar[] left = translation.values(across.starts);
          IntVar[] top = translation.values(down.starts);
          IntVar[] widths = translation.naturals(across.lengths);
          IntVar[] heights = translation.naturals(down.lengths);
          for (int i = 0; i < n; i++) {
            // Choco wants every rectangle to have an area, so an empty one becomes a far-away dot.
            IntVar empty =
                translation
                    .model
                    .or(
                        translation.model.arithm(widths[i], "=", 0),
                        translation.model.arithm(heights[i], "=", 0))
                    .reify();
            left[i] =
                translation.choose(
                    empty,
                    left[i],
                    translation.model.intVar(-ModelGenerator.MAX_MAGNITUDE - 10 - i));
            widths[i] = positive(translation, widths[i], empty);
            heights[i] = positive(translation, heights[i], empty);
          }
          return translation.model.diffN(left, top, widths, heights, false);
        });
  }

  private static IntVar positive(ChocoTranslation translation, IntVar size, IntVar empty) {
    IntVar chosen = translation.choose(empty, size, translation.model.intVar(1));
    return translation.define(1, chosen.getUB(), it -> translation.model.arithm(it, "=", chosen));
  }

  private Spans spans(int count) {
    return new Spans(words.list(count), sizes(count));
  }

  private List<PairedExpression> sizes(int count) {
    boolean mayVary = words.random.oneIn(3);
    return words.random.times(
        count,
        () ->
            mayVary && words.random.oneIn(2)
                ? words.term()
                : words.constant(words.random.between(words.random.oneIn(5) ? 0 : 1, 3)));
  }

  private record Spans(List<PairedExpression> starts, List<PairedExpression> lengths) {
    List<Task> tasks() {
      return Streams.zip(ours(starts).stream(), ours(lengths).stream(), Task::new).toList();
    }

    Constraint cumulative(
        ChocoTranslation translation, List<PairedExpression> demands, PairedExpression capacity) {
      IntVar[] from = translation.values(starts);
      IntVar[] length = translation.naturals(lengths);
      IntVar[] uses = translation.naturals(demands);
      IntVar room = translation.naturals(List.of(capacity))[0];
      Model model = translation.model;
      if (!translation.isReifying()) {
        var tasks =
            Streams.zip(
                Stream.of(from), Stream.of(length), org.chocosolver.solver.variables.Task::new);
        return model.cumulative(tasks.toList(), List.of(uses), room);
      }
      // Choco's own cumulative misjudges its negation, so the load is added up at every start.
      List<Constraint> fits = new ArrayList<>();
      for (IntVar moment : translation.values(starts)) {
        IntVar[] loads = new IntVar[from.length];
        for (int i = 0; i < loads.length; i++) {
          Constraint running =
              model.and(
                  model.arithm(from[i], "<=", moment),
                  model.arithm(from[i], "+", length[i], ">", moment));
          loads[i] = translation.choose(running.reify(), model.intVar(0), uses[i]);
        }
        fits.add(model.sum(loads, "<=", room));
      }
      return model.and(fits.toArray(Constraint[]::new));
    }
  }
}
