package dev.csp.benchmarks.suite;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.benchmarks.suite.SuiteModel.Sized;
import dev.csp.model.Model;
import dev.csp.problems.queens.Queens;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.function.UnaryOperator;

/** A count that takes over a second, and its published total. */
record LongCount(String name, Model model, Solver solver, long total) {
  static List<LongCount> all() {
    return List.of(
        of(SuiteModel.COSTAS),
        of(SuiteModel.ALL_INTERVAL),
        of(SuiteModel.LANGFORD),
        of(SuiteModel.MYCIELSKI),
        new LongCount("17 queens, plug-in", Queens.of(17).model(), Solver.standard(), 95_815_104));
  }

  private static LongCount of(SuiteModel kind) {
    Model model = OurSuite.build(kind, Sized.parse(kind.instance().source()).n());
    return new LongCount(
        kind.instance().name(), model, OurSuite.counter().build(), kind.instance().known().most());
  }

  /** Counts with further settings, and returns the seconds taken. A wrong total throws. */
  double time(UnaryOperator<Solver.Builder> settings) {
    long start = System.nanoTime();
    long counted = settings.apply(solver.toBuilder()).build().count(model).value();
    checkState(counted == total, "%s came to %s, not %s", name, counted, total);
    return (System.nanoTime() - start) / 1e9;
  }
}
