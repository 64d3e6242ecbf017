package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.Term.ours;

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
record Structures(Grammar words) {
  List<Supplier<Rule>> kinds() {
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

  private Rule inverse() {
    int n = words.dice.between(1, 3);
    List<Term> both = words.list(2 * n);
    List<Term> forward = both.subList(0, n);
    List<Term> backward = both.subList(n, 2 * n);
    return new Rule(
        Constraints.inverse(ours(forward), ours(backward)),
        peer -> peer.model.inverseChanneling(peer.indices(forward, n), peer.indices(backward, n)));
  }

  private Rule circuit() {
    List<Term> next = words.list(words.dice.between(2, 5));
    return new Rule(
        Constraints.circuit(ours(next)),
        peer -> peer.model.circuit(peer.indices(next, next.size()), 0, CircuitConf.LIGHT));
  }

  private Rule subcircuit() {
    List<Term> next = words.list(words.dice.between(2, 5));
    return new Rule(
        Constraints.subcircuit(ours(next)),
        peer -> {
          IntVar[] xs = peer.indices(next, next.size());
          if (peer.isReifying()) {
            // Choco's own subcircuit misjudges its negation.
            return peer.model.table(xs, subcircuits(xs.length));
          }
          IntVar[] onTour = new IntVar[xs.length];
          Arrays.setAll(onTour, node -> peer.model.arithm(xs[node], "!=", node).reify());
          return peer.model.subCircuit(
              xs, 0, peer.define(0, xs.length, length -> peer.model.sum(onTour, "=", length)));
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

  private Rule connectedGrid() {
    int width = words.dice.between(2, 3);
    List<Rule> cells = words.dice.times(width * words.dice.between(1, 3), words::literal);
    List<int[]> edges = new ArrayList<>();
    IntStream.range(width, cells.size()).forEach(cell -> edges.add(new int[] {cell - width, cell}));
    IntStream.range(0, cells.size())
        .filter(cell -> cell % width > 0)
        .forEach(cell -> edges.add(new int[] {cell - 1, cell}));
    return new Rule(
        Constraints.connected(Grid.copyOf(Lists.partition(Rule.ours(cells), width))),
        peer -> connected(peer, cells, edges));
  }

  private Rule connectedGraph() {
    List<Rule> nodes = words.dice.times(words.length(), words::rule);
    List<int[]> edges =
        words.dice.times(
            nodes.size() + 1, () -> words.dice.differentNumbers(2, 0, nodes.size() - 1));
    return new Rule(
        Constraints.connected(
            Rule.ours(nodes),
            node -> edges.stream().filter(edge -> edge[0] == node).map(edge -> edge[1]).toList()),
        peer -> connected(peer, nodes, edges));
  }

  private static Constraint connected(Peer peer, List<Rule> chosen, List<int[]> edges) {
    Model model = peer.model;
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
        .forEach(node -> model.arithm(nodes[node], "=", peer.truth(chosen.get(node))).post());
    model.nodesChanneling(graph, nodes).post();
    for (int[] edge : edges) {
      model
          .edgeChanneling(
              graph, model.and(nodes[edge[0]], nodes[edge[1]]).reify(), edge[0], edge[1])
          .post();
    }
    return model.connected(graph);
  }

  private Rule noOverlap() {
    Spans spans = spans(words.length());
    List<Term> ones = Collections.nCopies(spans.starts.size(), words.constant(1));
    return new Rule(
        Constraints.noOverlap(spans.tasks()), peer -> spans.cumulative(peer, ones, ones.get(0)));
  }

  private Rule cumulative() {
    Spans spans = spans(words.length());
    List<Term> demands = sizes(spans.starts.size());
    Term capacity = words.dice.oneIn(4) ? words.term() : words.constant(words.dice.between(2, 5));
    return new Rule(
        Constraints.cumulative(spans.tasks(), ours(demands), capacity.ours()),
        peer -> spans.cumulative(peer, demands, capacity));
  }

  private Rule disjoint() {
    int n = words.dice.between(2, 4);
    Spans across = spans(n);
    Spans down = spans(n);
    List<Rectangle> rectangles =
        Streams.zip(across.tasks().stream(), down.tasks().stream(), Rectangle::new).toList();
    return new Rule(
        Constraints.disjoint(rectangles),
        peer -> {
          IntVar[] left = peer.values(across.starts);
          IntVar[] top = peer.values(down.starts);
          IntVar[] widths = peer.naturals(across.lengths);
          IntVar[] heights = peer.naturals(down.lengths);
          for (int i = 0; i < n; i++) {
            // Choco wants every rectangle to have an area, so an empty one becomes a far-away dot.
            IntVar empty =
                peer.model
                    .or(peer.model.arithm(widths[i], "=", 0), peer.model.arithm(heights[i], "=", 0))
                    .reify();
            left[i] =
                peer.choose(empty, left[i], peer.model.intVar(-Grammar.MAX_MAGNITUDE - 10 - i));
            widths[i] = positive(peer, widths[i], empty);
            heights[i] = positive(peer, heights[i], empty);
          }
          return peer.model.diffN(left, top, widths, heights, false);
        });
  }

  private static IntVar positive(Peer peer, IntVar size, IntVar empty) {
    IntVar chosen = peer.choose(empty, size, peer.model.intVar(1));
    return peer.define(1, chosen.getUB(), it -> peer.model.arithm(it, "=", chosen));
  }

  private Spans spans(int count) {
    return new Spans(words.list(count), sizes(count));
  }

  private List<Term> sizes(int count) {
    boolean mayVary = words.dice.oneIn(3);
    return words.dice.times(
        count,
        () ->
            mayVary && words.dice.oneIn(2)
                ? words.term()
                : words.constant(words.dice.between(words.dice.oneIn(5) ? 0 : 1, 3)));
  }

  private record Spans(List<Term> starts, List<Term> lengths) {
    List<Task> tasks() {
      return Streams.zip(ours(starts).stream(), ours(lengths).stream(), Task::new).toList();
    }

    Constraint cumulative(Peer peer, List<Term> demands, Term capacity) {
      IntVar[] from = peer.values(starts);
      IntVar[] length = peer.naturals(lengths);
      IntVar[] uses = peer.naturals(demands);
      IntVar room = peer.naturals(List.of(capacity))[0];
      Model model = peer.model;
      if (!peer.isReifying()) {
        var tasks =
            Streams.zip(
                Stream.of(from), Stream.of(length), org.chocosolver.solver.variables.Task::new);
        return model.cumulative(tasks.toList(), List.of(uses), room);
      }
      // Choco's own cumulative misjudges its negation, so the load is added up at every start.
      List<Constraint> fits = new ArrayList<>();
      for (IntVar moment : peer.values(starts)) {
        IntVar[] loads = new IntVar[from.length];
        for (int i = 0; i < loads.length; i++) {
          Constraint running =
              model.and(
                  model.arithm(from[i], "<=", moment),
                  model.arithm(from[i], "+", length[i], ">", moment));
          loads[i] = peer.choose(running.reify(), model.intVar(0), uses[i]);
        }
        fits.add(model.sum(loads, "<=", room));
      }
      return model.and(fits.toArray(Constraint[]::new));
    }
  }
}
