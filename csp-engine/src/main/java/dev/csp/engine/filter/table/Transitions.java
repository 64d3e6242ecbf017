package dev.csp.engine.filter.table;

import dev.csp.constraints.Regular;
import dev.csp.constraints.Regular.Move;
import dev.csp.engine.limit.Meter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * An automaton's moves, bundled to work on sets of states. The moves on one value that lead from
 * one word of states to another by the same distance take one mask and one rotation together. A
 * line of a nonogram has three such bundles to a word.
 */
final class Transitions {
  /** The values that some move reads, in ascending order. */
  final int[] values;

  /** The bundles of {@code values[k]} run from {@code firstBundle[k]} to the next value's first. */
  final int[] firstBundle;

  final Route[] routes;

  /** The states that each bundle leaves. */
  final long[] sources;

  record Route(int fromWord, int toWord, int rotation) {}

  Transitions(Regular regular, Meter meter) {
    Map<Integer, Map<Route, Long>> bundles = new TreeMap<>();
    for (Move move : regular.moves()) {
      meter.spend(16);
      Route route = new Route(move.from() >> 6, move.to() >> 6, (move.to() - move.from()) & 63);
      bundles
          .computeIfAbsent(Math.toIntExact(move.value()), value -> new LinkedHashMap<>())
          .merge(route, 1L << move.from(), (some, more) -> some | more);
    }
    this.values = bundles.keySet().stream().mapToInt(Integer::intValue).toArray();
    this.routes = new Route[bundles.values().stream().mapToInt(Map::size).sum()];
    this.sources = new long[routes.length];
    this.firstBundle = new int[values.length + 1];
    int k = 0;
    int bundle = 0;
    for (Map<Route, Long> ofValue : bundles.values()) {
      for (Map.Entry<Route, Long> entry : ofValue.entrySet()) {
        routes[bundle] = entry.getKey();
        sources[bundle++] = entry.getValue();
      }
      firstBundle[++k] = bundle;
    }
  }
}
