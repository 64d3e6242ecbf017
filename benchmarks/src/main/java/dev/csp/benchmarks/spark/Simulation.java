package dev.csp.benchmarks.spark;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.model.Model;
import dev.csp.plugin.Parts;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Request;
import dev.csp.plugin.Specialist;
import dev.csp.problem.Problem;
import dev.csp.solver.Part;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Measures the processor time of each part, and gives each in turn to the first free core. That
 * shows how evenly the work divides, and leaves out what Spark and the network cost.
 */
final class Simulation {
  /** As the Spark module chooses. */
  private static final int PARTS_FOR_EACH_CORE = 32;

  private Simulation() {}

  static void print(Problem problem, boolean plugins, PrintStream out) {
    AtomicLong inPlugins = new AtomicLong();
    List<TimedPlugin> timed =
        ServiceLoader.load(Plugin.class).stream()
            .filter(provider -> plugins)
            .map(provider -> new TimedPlugin(provider.get(), inPlugins))
            .toList();
    Solver solver = Solver.builder().threads(1).plugins(timed).build();
    Prepared prepared = solver.prepare(problem);
    // This also warms the JVM, which would otherwise make the first parts look large.
    long expected = prepared.count(prepared.splitCount(1).get(0)).value();
    LongSupplier clock = plugins ? inPlugins::get : Simulation::threadNanos;

    out.println("| Simulated cores | Parts | Dividing, s | All parts, s | Largest | Speed-up |");
    out.println("|---|---|---|---|---|---|");
    for (int cores : new int[] {64, 1024}) {
      long start = threadNanos();
      List<Part> parts = prepared.splitCount(PARTS_FOR_EACH_CORE * cores);
      double dividing = (threadNanos() - start) / 1e9;
      long[] sizes = new long[parts.size()];
      long total = 0;
      for (int i = 0; i < sizes.length; i++) {
        long before = clock.getAsLong();
        total += prepared.count(parts.get(i)).value();
        sizes[i] = clock.getAsLong() - before;
      }
      checkState(total == expected, "The parts add up to %s, not %s", total, expected);
      double work = (double) Arrays.stream(sizes).sum();
      out.printf(
          "| %,d | %,d | %.2f | %.1f | %.3f%% | %.0fx |%n",
          cores,
          sizes.length,
          dividing,
          work / 1e9,
          100.0 * Arrays.stream(sizes).max().orElseThrow() / work,
          work / finishingTime(sizes, cores));
    }
  }

  static long finishingTime(long[] sizes, int cores) {
    Queue<Long> freeAt = new PriorityQueue<>(Collections.nCopies(cores, 0L));
    for (long size : sizes) {
      freeAt.add(freeAt.remove() + size);
    }
    return Collections.max(freeAt);
  }

  private static long threadNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  /** A plug-in counts on threads of its own, so its time is taken there. */
  private record TimedPlugin(Plugin plugin, AtomicLong nanos) implements Plugin {
    @Override
    public String name() {
      return plugin.name();
    }

    @Override
    public Optional<Specialist> recognise(Model model) {
      return plugin
          .recognise(model)
          .map(
              specialist ->
                  new Specialist() {
                    @Override
                    public Optional<Parts> split(Request request) {
                      return specialist.split(request).map(parts -> new TimedParts(parts, nanos));
                    }
                  });
    }
  }

  private record TimedParts(Parts parts, AtomicLong nanos) implements Parts {
    @Override
    public String scheme() {
      return parts.scheme();
    }

    @Override
    public int size() {
      return parts.size();
    }

    @Override
    public Counter newCounter(BooleanSupplier stop) {
      Counter counter = parts.newCounter(stop);
      return part -> {
        long start = threadNanos();
        long solutions = counter.count(part);
        nanos.addAndGet(threadNanos() - start);
        return solutions;
      };
    }
  }
}
