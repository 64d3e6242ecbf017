package dev.csp.engine.split;

import com.google.common.collect.ImmutableList;
import dev.csp.engine.branch.order.BuiltInVariableOrder;
import dev.csp.engine.incremental.DefaultStrategy;
import dev.csp.engine.incremental.DefaultStrategy.Goal;
import dev.csp.engine.incremental.Job;
import dev.csp.engine.incremental.TreeSearch;
import dev.csp.engine.limit.Stopped;
import dev.csp.engine.search.DepthFirstSearch.Outcome;
import dev.csp.engine.search.Leftover.Step;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import dev.csp.search.SearchState;
import dev.csp.search.Strategy;
import dev.csp.search.VariableOrder;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Divides a tree before it is searched. It halves a domain of the largest part, again and again,
 * and drops what propagation refutes. A part's size is taken to be the product of its domains'
 * sizes.
 */
public final class Bisection {
  /** Halves that fail yield no part, and this is no way to search a whole tree. */
  private static final int CUTS_FOR_EACH_PART = 8;

  private record Node(List<Step> steps, double logSize, @Nullable Step cut) {}

  private final Job job;
  private final @Nullable VariableOrder order;
  private final Strategy probing;
  private final Queue<Node> nodes =
      new PriorityQueue<>(Comparator.comparingDouble((Node node) -> -node.logSize()));

  private Bisection(Job job) {
    this.job = job;
    this.order =
        DefaultStrategy.given(job.settings())
            .variableOrder()
            .filter(
                given -> given instanceof BuiltInVariableOrder && job.query().distinctOn() == null)
            .orElse(null);
    this.probing = DefaultStrategy.complete(Strategy.open(), Goal.COUNT, null, 0);
  }

  /**
   * Returns the steps to each part, largest first. At a limit there are fewer, and none is lost.
   */
  public static List<List<Step>> divide(Job job, int wanted) {
    return new Bisection(job).divide(wanted);
  }

  private List<List<Step>> divide(int wanted) {
    try {
      nodes.addAll(probe(List.of()));
      for (long cuts = (long) CUTS_FOR_EACH_PART * wanted; cuts > 0; cuts--) {
        Node largest = nodes.peek();
        if (largest == null || largest.cut() == null || nodes.size() >= wanted) {
          break;
        }
        List<Node> first = probe(with(largest.steps(), largest.cut()));
        List<Node> second = probe(with(largest.steps(), largest.cut().opposite()));
        nodes.remove();
        nodes.addAll(first);
        nodes.addAll(second);
      }
    } catch (Stopped limit) {
      if (nodes.isEmpty()) {
        return List.of(List.of());
      }
    }
    return Stream.generate(nodes::remove).limit(nodes.size()).map(Node::steps).toList();
  }

  private static List<Step> with(List<Step> steps, Step last) {
    return ImmutableList.<Step>builder().addAll(steps).add(last).build();
  }

  /** Returns the node at the end of {@code steps}, unless it fails. */
  private List<Node> probe(List<Step> steps) {
    TreeSearch search = new TreeSearch(job.within(steps), probing);
    search.search().pauseAfter(0);
    List<Node> alive =
        search.proceed() == Outcome.EXHAUSTED
            ? List.of()
            : List.of(describe(steps, search.state()));
    search.finish();
    return alive;
  }

  private Node describe(List<Step> steps, SearchState state) {
    double logSize =
        job.distinctOn().stream().mapToDouble(x -> Math.log((double) state.size(x))).sum();
    if (logSize == 0) {
      return new Node(steps, 0, null);
    }
    IntVar x = order == null ? mostConstrained(state) : order.select(state);
    int middle = (int) (((long) state.min(x) + state.max(x)) >> 1);
    return new Node(steps, logSize, new Step(x.index(), Relation.LE, middle, Step.CLOSED));
  }

  private IntVar mostConstrained(SearchState state) {
    return job.distinctOn().stream()
        .filter(x -> state.size(x) > 1)
        .min(Comparator.comparingLong(state::size))
        .orElseThrow();
  }
}
