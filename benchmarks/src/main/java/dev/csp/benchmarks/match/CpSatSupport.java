package dev.csp.benchmarks.match;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Stopwatch;
import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearArgument;
import java.time.Duration;

/** What CP-SAT's adapters share. */
public final class CpSatSupport {
  static {
    Loader.loadNativeLibraries();
  }

  private final CpModel model = new CpModel();
  private final Stopwatch building = Stopwatch.createStarted();

  public CpModel model() {
    return model;
  }

  /** Minimises with one worker and no linear relaxation, in what the building left of the limit. */
  public CpSolver minimise(LinearArgument cost, Duration limit) {
    model.minimize(cost);
    CpSolver solver = new CpSolver();
    solver
        .getParameters()
        .setNumWorkers(1)
        .setLinearizationLevel(0)
        .setMaxTimeInSeconds(Math.max(0, limit.minus(building.elapsed()).toNanos() / 1e9));
    CpSolverStatus status = solver.solve(model);
    checkState(status != CpSolverStatus.MODEL_INVALID, "%s", solver.getSolutionInfo());
    return solver;
  }

  public static boolean hasSolution(CpSolver solver) {
    CpSolverStatus status = solver.response().getStatus();
    return status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.FEASIBLE;
  }

  public static boolean isExhausted(CpSolver solver) {
    CpSolverStatus status = solver.response().getStatus();
    return status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.INFEASIBLE;
  }
}
