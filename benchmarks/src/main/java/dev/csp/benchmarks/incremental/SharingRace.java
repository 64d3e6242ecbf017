package dev.csp.benchmarks.incremental;

import dev.csp.benchmarks.match.Tables;
import dev.csp.search.Result;
import dev.csp.solver.Solver;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** Times proofs on one thread and on two, whose searches share solutions and nogoods. */
public final class SharingRace {
  private static final int INSTANCES = 8;

  private SharingRace() {}

  /** Prints the table, and returns whether one thread and two agreed. */
  public static boolean run(PrintStream out) {
    out.printf(
        "%n### Proofs on two threads (`sharing`)%n%nThe total for %d seeded instances of each.%n",
        INSTANCES);
    Tables.header(out, List.of("Family", "One thread", "Two", "Speed-up"));
    boolean agreed =
        race(
            out,
            "random 3-SAT, 200 variables",
            (solver, seed) -> solver.solve(HardModels.threeSat(200, 900, seed)));
    return race(out, "job shops, 12 by 12", SharingRace::scheduleShop) && agreed;
  }

  private static Result scheduleShop(Solver solver, int seed) {
    HardModels.Optimisation shop = HardModels.jobShop(12, seed);
    return solver.minimize(shop.model(), shop.cost());
  }

  private static boolean race(
      PrintStream out, String family, BiFunction<Solver, Integer, Result> question) {
    Solver alone = Solver.standard();
    Solver together = Solver.builder().threads(2).build();
    boolean agreed = question.apply(alone, INSTANCES).isComplete(); // A warm-up.
    double one = 0;
    double two = 0;
    for (int seed = 0; seed < INSTANCES; seed++) {
      Result first = question.apply(alone, seed);
      Result second = question.apply(together, seed);
      one += first.statistics().elapsed().toNanos() / 1e9;
      two += second.statistics().elapsed().toNanos() / 1e9;
      agreed &= first.status() == second.status() && first.objective().equals(second.objective());
    }
    Tables.line(
        out,
        List.of(
            agreed ? family : family + " DISAGREES",
            Tables.seconds(one),
            Tables.seconds(two),
            String.format(Locale.ROOT, "%.2fx", one / two)));
    return agreed;
  }
}
