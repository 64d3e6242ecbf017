package dev.csp.engine.compile;

import dev.csp.engine.filter.counting.AtLeastNValues;
import dev.csp.engine.filter.counting.AtMostNValues;
import dev.csp.engine.filter.counting.OccurrenceTarget;
import dev.csp.engine.filter.counting.Occurrences;
import dev.csp.engine.filter.counting.WordAtMostNValues;
import dev.csp.model.Domain;
import java.util.Arrays;

/** Compiles the functions that count: how often a value occurs, and how many values do. */
final class Counting {
  private Counting() {}

  /** Requires {@code result} to be how many of the other operands equal the first. */
  static void installCount(int[] operands, int result, ModelCompiler network) {
    int target = operands[0];
    int[] items = Arrays.copyOfRange(operands, 1, operands.length);
    Domain targets = network.domain(target);
    if (targets.size() == 1) {
      installCountOf(targets.min(), items, result, network);
    } else {
      network.add(new Occurrences(items, target, result));
      network.add(new OccurrenceTarget(items, target, result));
    }
  }

  /** Requires {@code result} to be how many of {@code items} equal {@code value}. */
  static void installCountOf(int value, int[] items, int result, ModelCompiler network) {
    network.meter().spend(items.length);
    int[] candidates =
        Arrays.stream(items).filter(x -> network.domain(x).contains(value)).toArray();
    network.add(new Occurrences(candidates, network.flattener.constant(value), result));
  }

  /** Requires {@code result} to be how many different values the operands take. */
  static void installDistinctValues(int[] operands, int result, ModelCompiler network) {
    int[] items = Arrays.stream(operands).distinct().toArray();
    long low = Arrays.stream(items).map(x -> network.domain(x).min()).min().orElse(0);
    long high = Arrays.stream(items).map(x -> network.domain(x).max()).max().orElse(0);
    network.add(
        high - low < Long.SIZE
            ? new WordAtMostNValues(items, result)
            : new AtMostNValues(items, result));
    network.add(new AtLeastNValues(items, result));
  }
}
