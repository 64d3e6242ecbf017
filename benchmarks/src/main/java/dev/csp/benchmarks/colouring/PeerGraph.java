package dev.csp.benchmarks.colouring;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** A graph as the peers take it: each vertex's neighbours, with vertices and colours from 0. */
final class PeerGraph {
  private final BitSet[] neighbours;

  private PeerGraph(BitSet[] neighbours) {
    this.neighbours = neighbours;
  }

  static PeerGraph of(Graph<String> graph) {
    Map<String, Integer> numbers = new HashMap<>();
    graph.nodes().forEach(node -> numbers.put(node, numbers.size()));
    List<BitSet> neighbours = new ArrayList<>();
    for (String node : graph.nodes()) {
      BitSet adjacent = new BitSet();
      graph.adjacentNodes(node).forEach(other -> adjacent.set(requireNonNull(numbers.get(other))));
      neighbours.add(adjacent);
    }
    return new PeerGraph(neighbours.toArray(BitSet[]::new));
  }

  int size() {
    return neighbours.length;
  }

  int[] laterNeighbours(int vertex) {
    return neighbours[vertex].stream().filter(other -> other > vertex).toArray();
  }

  /** Returns how many colours a colouring uses, once it has been checked. */
  long coloursIn(int[] colouring) {
    for (int vertex = 0; vertex < size(); vertex++) {
      for (int other : laterNeighbours(vertex)) {
        checkState(colouring[vertex] != colouring[other], "%s and %s clash", vertex, other);
      }
    }
    return Arrays.stream(colouring).distinct().count();
  }

  /** Colours next the vertex that sees the most colours, and then has the most neighbours. */
  int[] dsatur() {
    BitSet[] seen = Stream.generate(BitSet::new).limit(size()).toArray(BitSet[]::new);
    int[] degrees = Arrays.stream(neighbours).mapToInt(BitSet::cardinality).toArray();
    int[] colouring = new int[size()];
    BitSet open = new BitSet();
    open.set(0, size());
    while (!open.isEmpty()) {
      int vertex = best(open, it -> seen[it].cardinality() * size() + degrees[it]);
      open.clear(vertex);
      colouring[vertex] = seen[vertex].nextClearBit(0);
      neighbours[vertex].stream().forEach(other -> seen[other].set(colouring[vertex]));
    }
    return colouring;
  }

  /** Grows a clique from each vertex, by the candidate that keeps most others, for the largest. */
  List<Integer> greedyClique() {
    List<Integer> largest = List.of();
    for (int start = 0; start < size(); start++) {
      List<Integer> clique = new ArrayList<>(List.of(start));
      BitSet candidates = (BitSet) neighbours[start].clone();
      while (!candidates.isEmpty() && clique.size() + candidates.cardinality() > largest.size()) {
        int vertex = best(candidates, it -> neighboursAmong(it, candidates));
        clique.add(vertex);
        candidates.and(neighbours[vertex]);
      }
      largest = clique.size() > largest.size() ? clique : largest;
    }
    return largest;
  }

  private int neighboursAmong(int vertex, BitSet others) {
    BitSet shared = (BitSet) others.clone();
    shared.and(neighbours[vertex]);
    return shared.cardinality();
  }

  private static int best(BitSet vertices, IntUnaryOperator score) {
    int best = -1;
    int highest = -1;
    for (int vertex = vertices.nextSetBit(0);
        vertex >= 0;
        vertex = vertices.nextSetBit(vertex + 1)) {
      int its = score.applyAsInt(vertex);
      if (its > highest) {
        highest = its;
        best = vertex;
      }
    }
    return best;
  }
}
