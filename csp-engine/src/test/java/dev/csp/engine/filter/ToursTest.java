package dev.csp.engine.filter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.csp.engine.filter.graph.Arcs;
import dev.csp.engine.filter.graph.CircuitScc;
import dev.csp.engine.filter.graph.SubtourElimination;
import dev.csp.engine.filter.graph.WordCircuit;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The filters for a tour on small graphs, though a model gives only large ones to some of them. */
class ToursTest {
  private static final int NODES = 6;
  private static final int[] ALL = IntStream.range(0, NODES).toArray();
  private static final Collection<List<Integer>> ORDERS =
      List.copyOf(Collections2.permutations(IntStream.range(1, NODES).boxed().toList()));

  private final Random random = new Random(Long.getLong("csp.seed", 0));

  @Test
  void theRulesForALargeTourKeepEveryTourAndEveryNodeInReach() {
    check(arcs -> List.of(new SubtourElimination(arcs, true), new CircuitScc(arcs)));
  }

  @Test
  void theRulesForASmallTourKeepEveryTourAndEveryNodeInReach() {
    check(arcs -> List.of(new WordCircuit(arcs)));
  }

  private void check(Function<Arcs, List<Filter>> rules) {
    for (int tries = Integer.getInteger("csp.tries", 1000); tries > 0; tries--) {
      List<Domain> ends = new ArrayList<>();
      for (int node : ALL) {
        ends.add(
            Domain.of(
                random
                    .ints(random.nextInt(1, 5), 1, NODES)
                    .map(step -> (node + step) % NODES)
                    .toArray()));
      }
      Store store = new Store(ends, new Meter(() -> {}));
      List<Filter> filters = rules.apply(new Arcs(ALL, new long[NODES], NODES));
      filters.forEach(filter -> filter.attach(store));
      long tours = countTours(store);

      boolean alive = true;
      for (int before = -1; alive && before != store.logSize(); ) {
        before = store.logSize();
        alive = filters.stream().allMatch(filter -> filter.propagate(store));
      }

      assertThat(alive ? countTours(store) : 0).as("%s", ends).isEqualTo(tours);
      assertThat(!alive || isStronglyConnected(store)).as("%s", ends).isTrue();
    }
  }

  private static long countTours(Store store) {
    return ORDERS.stream().filter(order -> canFollow(order, store)).count();
  }

  private static boolean canFollow(List<Integer> order, Store store) {
    int from = 0;
    for (int to : order) {
      if (!store.contains(from, to)) {
        return false;
      }
      from = to;
    }
    return store.contains(from, 0);
  }

  private static boolean isStronglyConnected(Store store) {
    MutableGraph<Integer> graph = GraphBuilder.directed().build();
    for (int from : ALL) {
      IntStream.of(ALL)
          .filter(to -> store.contains(from, to))
          .forEach(to -> graph.putEdge(from, to));
    }
    return Graphs.reachableNodes(graph, 0).size() == NODES
        && Graphs.reachableNodes(Graphs.transpose(graph), 0).size() == NODES;
  }
}
