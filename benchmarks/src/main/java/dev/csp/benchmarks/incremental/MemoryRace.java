package dev.csp.benchmarks.incremental;

import dev.csp.benchmarks.match.Tables;
import dev.csp.constraints.Constraints;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Budget;
import dev.csp.search.Result;
import dev.csp.search.Status;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Times a question that follows others of the same {@link Prepared}, beside the first. */
public final class MemoryRace {
  private static final int CHAIN = 200_000;

  private final PrintStream out;
  private boolean allRight = true;

  private MemoryRace(PrintStream out) {
    this.out = out;
  }

  /** Prints the table, and returns whether every answer was right. */
  public static boolean run(PrintStream out) {
    out.printf("%n### Questions that follow one another (`remembering`)%n");
    Tables.header(out, List.of("Question", "Seconds", "Decisions"));
    MemoryRace race = new MemoryRace(out);
    race.walkDown();
    race.askAgain();
    race.askAfterALimit();
    return race.allRight;
  }

  private void walkDown() {
    HardModels.Optimisation split = HardModels.longWayDown();
    Result best =
        time(
            "an objective a billion wide, cold",
            Status.OPTIMAL,
            () -> Solver.standard().minimize(split.model(), split.cost()));
    allRight &= best.objective().orElse(0) == 500_000_000;
  }

  private void askAgain() {
    Model model = HardModels.threeSat(230, 1100, 1);
    Solver.standard()
        .solve(model); // A warm-up, so that the first question does not pay for the JIT.
    Prepared prepared = Solver.standard().prepare(model);
    time("random 3-SAT with no solution", Status.UNSATISFIABLE, prepared::solve);
    time("the same again", Status.UNSATISFIABLE, prepared::solve);
    model.add(model.boolVar("new").implies(model.variables().get(0).eq(1)));
    time("again, with one more variable and constraint", Status.UNSATISFIABLE, prepared::solve);

    // No earlier proof covers these, so only the nogoods help.
    Model looser = HardModels.threeSat(230, 1100, 1);
    List<IntVar> x = looser.variables();
    List<Atom> second = List.of(Atom.eq(x.get(1), 1));
    Solver learning = Solver.builder().learning(true).build();
    time(
        "learning, under one assumption",
        Status.UNSATISFIABLE,
        learning.prepare(looser).assuming(second)::solve);
    Prepared taught = learning.prepare(looser);
    taught.assuming(Atom.eq(x.get(0), 1)).solve();
    time(
        "the same, after a question under another",
        Status.UNSATISFIABLE,
        taught.assuming(second)::solve);
  }

  private void askAfterALimit() {
    Model model = new Model();
    model.add(Constraints.forAdjacent(model.intVars("x", CHAIN, 0, 9), IntVar::ne));
    Prepared prepared = Solver.standard().prepare(model);
    for (String which :
        List.of("200,000 variables, stopped after 100 decisions", "the same again")) {
      time(which, Status.UNKNOWN, prepared.limitedBy(Budget.unlimited().withDecisions(100))::solve);
    }
  }

  private Result time(String question, Status expected, Supplier<Result> asking) {
    long start = System.nanoTime();
    Result result = asking.get();
    String seconds = String.format(Locale.ROOT, "%.4f", (System.nanoTime() - start) / 1e9);
    boolean right = result.status() == expected;
    allRight &= right;
    Tables.line(
        out,
        List.of(
            right ? question : question + " WRONG",
            seconds,
            Tables.count(result.statistics().decisions())));
    return result;
  }
}
