package dev.csp.engine.compile;

import dev.csp.engine.filter.counting.Count;
import dev.csp.engine.filter.counting.CountTarget;
import dev.csp.engine.filter.counting.FewValues;
import dev.csp.engine.filter.counting.FewValuesInWord;
import dev.csp.engine.filter.counting.ManyValues;
import dev.csp.model.Domain;
import java.util.Arrays;

/** Compiles the functions that count: how often a value occurs, and how many values do. */
final class Counting {
  private Counting() {}

  /** Requires {@code result} to be how many of the other operands equal the first. */
  static void installCount(int[] operands, int result, Network network) {
    int target = operands[0];
    int[] items = Arrays.copyOfRange(operands, 1, operands.length);
    Domain targets = network.domain(target);
    if (targets.size() == 1) {
      installCountOf(targets.min(), items, result, network);
    } else {
      network.add(new Count(items, target, result));
      network.add(new CountTarget(items, target, result));
    }
  }

  /** Requires {@code result} to be how many of {@code items} equal {@code value}. */
  static void installCountOf(int value, int[] items, int result, Network network) {
    network.meter().spend(items.length);
    int[] candidates =
        Arrays.stream(items).filter(x -> network.domain(x).contains(value)).toArray();
    network.add(new Count(candidates, network.flattener.constant(value), result));
  }

  /** Requires {@code result} to be how many different values the operands take. */
  static void installDistinctValues(int[] operands, int result, Network network) {
    int[] items = Arrays.stream(operands).distinct().toArray();
    long low = Arrays.stream(items).map(x -> network.domain(x).min()).min().orElse(0);
    long high = Arrays.stream(items).map(x -> network.domain(x).max()).max().orElse(0);
    network.add(
        high - low < Long.SIZE ? new FewValuesInWord(items, result) : new FewValues(items, result));
    network.add(new ManyValues(items, result));
  }
}
