package dev.csp.problems.colouring.graph;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.AbstractGraph;
import com.google.common.graph.ElementOrder;
import java.util.Arrays;
import java.util.Set;

/** An immutable graph at eight bytes an edge, a tenth of what a hashed one takes. */
public final class CompactGraph<N> extends AbstractGraph<N> {
  private final NumberedGraph<N> numbered;

  public CompactGraph(NumberedGraph<N> numbered) {
    this.numbered = numbered;
  }

  NumberedGraph<N> numbered() {
    return numbered;
  }

  @Override
  public Set<N> nodes() {
    return numbered.numbers().keySet();
  }

  @Override
  protected long edgeCount() {
    return numbered.adjacency().edgeCount();
  }

  @Override
  public boolean isDirected() {
    return false;
  }

  @Override
  public boolean allowsSelfLoops() {
    return false;
  }

  @Override
  public ElementOrder<N> nodeOrder() {
    return ElementOrder.insertion();
  }

  @Override
  public Set<N> adjacentNodes(N node) {
    return Arrays.stream(neighbours(node))
        .mapToObj(numbered::vertex)
        .collect(ImmutableSet.toImmutableSet());
  }

  @Override
  public Set<N> predecessors(N node) {
    return adjacentNodes(node);
  }

  @Override
  public Set<N> successors(N node) {
    return adjacentNodes(node);
  }

  @Override
  public int degree(N node) {
    return neighbours(node).length;
  }

  @Override
  public boolean hasEdgeConnecting(N from, N to) {
    return nodes().contains(from)
        && nodes().contains(to)
        && Arrays.binarySearch(neighbours(from), numbered.numberOf(to)) >= 0;
  }

  private int[] neighbours(N node) {
    return numbered.adjacency().neighbours(numbered.numberOf(node));
  }
}
