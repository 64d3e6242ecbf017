package dev.csp.spark;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.cache.CacheBuilder;
import dev.csp.model.Atom;
import dev.csp.model.IntExpr;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.search.Cancellation;
import dev.csp.solver.Part;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import java.io.Serializable;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.Executor;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;

/**
 * What an executor does with a part. Its answer depends on no other task, so Spark may run it again
 * anywhere.
 */
interface Task extends Serializable {
  Outcome answer(Part part);

  record Counting(Recipe recipe, UUID id) implements Task {
    /** An executor's tasks share a plug-in's tables, which are large and slow to build. */
    private static final ConcurrentMap<UUID, Prepared> LATEST =
        CacheBuilder.newBuilder().maximumSize(1).softValues().<UUID, Prepared>build().asMap();

    @Override
    public Outcome answer(Part part) {
      Prepared prepared =
          part.plugin().isPresent() ? LATEST.computeIfAbsent(id, unused -> fresh()) : fresh();
      return Outcome.of(prepared.count(part));
    }

    private Prepared fresh() {
      return prepare(recipe, recipe.rebuild());
    }
  }

  record Finding(Recipe recipe) implements Task {
    @Override
    public Outcome answer(Part part) {
      return Outcome.of(prepare(recipe, recipe.rebuild()).within(part).solve());
    }
  }

  /** Seeks the best solution that beats {@code bound}, but reports soon after it finds any. */
  record Improving(Recipe recipe, @Nullable Long bound) implements Task {
    /** A new wave costs about a tenth of this, and the other tasks are waiting for the bound. */
    private static final Executor SOON =
        CompletableFuture.delayedExecutor(300, MILLISECONDS, Runnable::run);

    @Override
    public Outcome answer(Part part) {
      Problem problem = recipe.rebuild();
      List<Atom> facts = prepare(recipe, problem).facts(part);
      Cancellation timeToReport = new Cancellation();
      Prepared better =
          solverFor(recipe, problem)
              .cancellation(timeToReport)
              .onSolution(found -> SOON.execute(timeToReport::cancel))
              .build()
              .prepare((bound == null ? problem : problem.betterThan(bound)).model())
              .assuming(facts);
      IntExpr objective = problem.question().objective().orElseThrow();
      return Outcome.of(
          problem.question().kind() == Question.Kind.MINIMIZE
              ? better.minimize(objective)
              : better.maximize(objective));
    }
  }

  private static Prepared prepare(Recipe recipe, Problem problem) {
    return solverFor(recipe, problem).build().prepare(problem.model());
  }

  @SuppressWarnings("deprecation") // Earlier releases of Spark 4 lack its successor.
  private static Solver.Builder solverFor(Recipe recipe, Problem problem) {
    TaskContext task = TaskContext.get();
    Solver.Builder solver = recipe.solverFor(problem, task.cpus());
    if (task.isInterrupted()) {
      // A factory that waits for something may have swallowed the interrupt.
      Thread.currentThread().interrupt();
    }
    return solver;
  }
}
