package dev.csp.engine.plugin;

import com.google.common.primitives.Ints;
import dev.csp.plugin.Parts;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Some of a plug-in's numbered parts. They are dealt to so many {@code slices} in short runs, and
 * this one has the run at {@code number} in each round. Neighbouring parts are alike in size, so
 * slices come out even, and they use the same tables, so runs are kind to the cache.
 */
public record PluginSlice(String plugin, String scheme, int number, int slices)
    implements Serializable {
  private static final int LONGEST_RUN = 64;

  /** Fewer runs than this to a slice would make slices uneven. */
  private static final int FEWEST_RUNS = 16;

  /** Deals {@code whole} to at most so many slices. */
  public static List<PluginSlice> deal(String plugin, Parts whole, int wanted) {
    int slices = Math.min(wanted, whole.size());
    return IntStream.range(0, slices)
        .mapToObj(number -> new PluginSlice(plugin, whole.scheme(), number, slices))
        .toList();
  }

  /** Returns those parts, numbered from 0. */
  public Parts of(Parts whole) {
    int run = Ints.constrainToRange(whole.size() / slices / FEWEST_RUNS, 1, LONGEST_RUN);
    int round = run * slices;
    int inLastRound = Ints.constrainToRange(whole.size() % round - number * run, 0, run);
    return new Parts() {
      @Override
      public String scheme() {
        return scheme;
      }

      @Override
      public int size() {
        return whole.size() / round * run + inLastRound;
      }

      @Override
      public int maxThreads() {
        return whole.maxThreads();
      }

      @Override
      public Map<String, Object> details() {
        return whole.details();
      }

      @Override
      public Counter newCounter(BooleanSupplier stop) {
        Counter counter = whole.newCounter(stop);
        return part -> counter.count(part / run * round + number * run + part % run);
      }
    };
  }
}
