package dev.csp.spark;

import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.model.Expressions.weightedSum;
import static dev.csp.spark.user.Puzzles.derangements;
import static dev.csp.spark.user.Puzzles.golomb;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problems.queens.Queens;
import dev.csp.search.Cancellation;
import dev.csp.search.Checkpoint;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.search.Result;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SparkSolverTest {
  /** In local mode the tasks see these too. */
  private static final AtomicInteger MET = new AtomicInteger();

  private static final AtomicInteger FAILED = new AtomicInteger();

  private static final String DIFFERENT = "one problem on the driver and another in a task";

  private static JavaSparkContext spark;
  private static SparkSolver solver;

  @BeforeAll
  static void startTwoCoresWithTwoAttemptsAtEachTask() {
    spark =
        new JavaSparkContext(
            "local[2,2]", "test", new SparkConf().set("spark.ui.enabled", "false"));
    solver = SparkSolver.on(spark).withParts(12);
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  @Test
  void countsQueensWithThePluginAndWithout() {
    Count joined = solver.prepare(() -> Queens.of(13)).count();
    assertThat(joined.value()).isEqualTo(73_712);
    assertThat(joined.solver()).isEqualTo("bitmask-queens");
    assertThat(joined.statistics().details()).containsEntry("tasks", 12L).containsKey("kernel");
    assertThat(solver.prepare(() -> Queens.of(8).withPlaced(0, 0)).count().value()).isEqualTo(4);

    Count searched =
        solver
            .withSolver(() -> Solver.builder().noPlugins().threads(2).build())
            .prepare(() -> Queens.of(10))
            .count();
    assertThat(searched.value()).isEqualTo(724);
    assertThat(searched.solver()).isEqualTo("search");
    assertThat(searched.status()).isEqualTo(Status.SOLVED);
    assertThat(searched.statistics().decisions()).isPositive();
    assertThat(searched.statistics().maxDepth()).isBetween(1, 100);
  }

  @Test
  void aTaskThatFailsHalfWayIsCountedOnce() {
    Count count =
        solver
            .withSolver(() -> Solver.builder().onSolution(found -> failAtFirstAttempt()).build())
            .prepare(() -> derangements(7))
            .count();
    assertThat(FAILED.get()).isPositive();
    assertThat(MET.get()).isGreaterThan(1854);
    assertThat(count.value()).isEqualTo(1854);
    assertThat(count.isComplete()).isTrue();
  }

  private static void failAtFirstAttempt() {
    if (MET.incrementAndGet() % 50 == 0 && TaskContext.get().attemptNumber() == 0) {
      FAILED.incrementAndGet();
      throw new IllegalStateException("a lost task");
    }
  }

  @Test
  void aTaskThatAlwaysFailsGivesItsCause() {
    SparkPrepared<Problem> search =
        solver.prepare(
            () -> {
              if (isTask()) {
                throw new ArithmeticException("no such rota");
              }
              return derangements(4);
            });
    assertThatIllegalStateException()
        .isThrownBy(search::count)
        .withMessageContaining("no such rota")
        .withRootCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void theFirstSolutionCancelsTheOtherTasks() {
    SparkPrepared<Queens> search =
        solver.prepare(
            () -> {
              if (isTask() && TaskContext.getPartitionId() != 1) {
                while (!Thread.currentThread().isInterrupted()) {
                  LockSupport.park();
                }
              }
              return Queens.of(12);
            });
    Result result = search.solve();
    assertThat(result.status()).isEqualTo(Status.SOLVED);
    List<Integer> columns = result.solution().orElseThrow().values(search.problem().rows());
    for (int slope = -1; slope <= 1; slope++) {
      int step = slope;
      assertThat(IntStream.range(0, 12).map(row -> columns.get(row) + step * row))
          .doesNotHaveDuplicates();
    }
    assertBothCoresComeFree();
  }

  /** Two tasks can meet only if nothing else holds a core. */
  private static void assertBothCoresComeFree() {
    AtomicInteger arrived = TaskBarrier.ARRIVED;
    arrived.set(0);
    spark.parallelize(List.of(1, 2), 2).foreach(task -> TaskBarrier.attend());
    assertThat(arrived).hasValue(2);
  }

  private static final class TaskBarrier {
    static final AtomicInteger ARRIVED = new AtomicInteger();

    static void attend() throws InterruptedException {
      ARRIVED.incrementAndGet();
      while (ARRIVED.get() < 2) {
        Thread.sleep(5);
      }
    }
  }

  @Test
  void provesThatThereIsNoSolution() {
    for (Factory<Problem> none :
        List.<Factory<Problem>>of(
            () -> Queens.of(3),
            () -> Queens.of(6).withPlaced(0, 0),
            () -> golomb(6).betterThan(17),
            () -> {
              Queens board = Queens.of(6).withPlaced(0, 0);
              return board.withQuestion(Question.maximize(board.rows().get(1)));
            })) {
      assertThat(solver.prepare(none).solve().status()).isEqualTo(Status.UNSATISFIABLE);
      assertThat(solver.prepare(none).count().status()).isEqualTo(Status.UNSATISFIABLE);
    }
  }

  @Test
  void aLambdaThatDiffersInTheTasksIsRefused() {
    SparkPrepared<Problem> search =
        solver.prepare(
            () -> {
              int limit = isTask() ? 0 : 30;
              Model model = new Model();
              model.add(satisfying(model.intVar("x", 0, 99), value -> value < limit));
              return Problem.of(model);
            });
    assertThatIllegalStateException().isThrownBy(search::count).withMessageContaining(DIFFERENT);
    assertThatIllegalStateException().isThrownBy(search::solve).withMessageContaining(DIFFERENT);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anObjectiveThatDiffersInTheTasksIsRefused(boolean inDirection) {
    SparkPrepared<Problem> search =
        solver
            .withParts(1)
            .prepare(
                () -> {
                  Model model = new Model();
                  IntVar x = model.intVar("x", 0, 99);
                  Question other =
                      inDirection ? Question.maximize(x) : Question.minimize(x.negate());
                  return Problem.of(model).withQuestion(isTask() ? other : Question.minimize(x));
                });
    assertThatIllegalStateException().isThrownBy(search::solve).withMessageContaining(DIFFERENT);
  }

  @Test
  void aLambdaThatDiffersOnOneTupleIsRefused() {
    SparkPrepared<Problem> search =
        solver.prepare(
            () -> {
              int spoilt = isTask() ? 317 : -1;
              Model model = new Model();
              model.add(satisfying(model.intVar("x", 0, 999), value -> value != spoilt));
              return Problem.of(model);
            });
    assertThatIllegalStateException().isThrownBy(search::count).withMessageContaining(DIFFERENT);
  }

  /** One value in two billion is a solution, and only on the driver. */
  private static Problem needle() {
    boolean allowed = !isTask();
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 2_000_000_000);
    model.add(x.eq(1_234_567_890));
    model.add(satisfying(x, value -> allowed && value == 1_234_567_890));
    return Problem.of(model);
  }

  @Test
  void theTasksMustAgreeAtTheDriversSolutions() {
    assertThatIllegalStateException()
        .isThrownBy(solver.prepare(SparkSolverTest::needle)::count)
        .withMessageContaining(DIFFERENT);
  }

  @Test
  void theDriverRefusesASolutionOfAProblemThatHardlyDiffers() {
    SparkPrepared<Problem> search =
        solver
            .withParts(1)
            .prepare(
                () -> {
                  int wanted = isTask() ? 1_234_567_890 : 1_234_567_891;
                  Model model = new Model();
                  IntVar x = model.intVar("x", 0, 2_000_000_000);
                  model.add(x.in(1_234_567_890, 1_500_000_000));
                  model.add(satisfying(x, value -> value == wanted || value == 1_500_000_000));
                  return Problem.of(model).withQuestion(Question.minimize(x));
                });
    assertThatIllegalStateException()
        .isThrownBy(search::solve)
        .withMessageContaining("wrong on the driver");
  }

  @Test
  void aModelThatGrewOnTheDriverIsRefused() {
    SparkPrepared<Problem> search = solver.prepare(() -> derangements(4));
    Model model = search.problem().model();
    model.add(model.variables().get(0).eq(1));
    assertThatIllegalStateException().isThrownBy(search::count).withMessageContaining("added to");
    assertThatIllegalStateException().isThrownBy(search::solve).withMessageContaining("added to");
  }

  private static boolean isTask() {
    return TaskContext.get() != null;
  }

  @Test
  void aTestMayThrowForValuesThatTheSearchNeverTries() {
    Count count =
        solver
            .prepare(
                () -> {
                  Model model = new Model();
                  IntVar x = model.intVar("x", 0, 3);
                  model.add(x.ne(0));
                  model.add(satisfying(x, value -> 4 % value == 0));
                  return Problem.of(model);
                })
            .count();
    assertThat(count.value()).isEqualTo(2);
  }

  @Test
  void aTaskThatSomethingElseInterruptsIsRunAgain() {
    SparkSolver disturbed =
        solver.withSolver(
            () -> Solver.builder().onSolution(found -> interruptFirstAttempt()).build());
    assertThat(disturbed.prepare(() -> derangements(6)).count()).hasToString("265 solutions");
    Result ruler = disturbed.prepare(() -> golomb(6)).solve();
    assertThat(ruler.status()).isEqualTo(Status.OPTIMAL);
    assertThat(ruler.objective()).hasValue(17);
  }

  private static void interruptFirstAttempt() {
    if (TaskContext.get().attemptNumber() == 0) {
      Thread.currentThread().interrupt();
    }
  }

  @Test
  void aFactoryThatSwallowsTheInterruptDoesNotKeepItsCore() {
    Count count =
        solver
            .withSolver(
                () ->
                    Solver.builder()
                        .timeLimit(isTask() ? Duration.ofHours(1) : Duration.ofMillis(500))
                        .build())
            .prepare(
                () -> {
                  while (isTask() && !Thread.interrupted()) {
                    LockSupport.park();
                  }
                  return derangements(20);
                })
            .count();
    assertThat(count.stoppedBy()).contains(Limit.TIME);
    assertBothCoresComeFree();
  }

  @Test
  void countsThatRunTogetherKeepTheirOwnTables() {
    CompletableFuture<Count> other =
        CompletableFuture.supplyAsync(() -> solver.prepare(() -> Queens.of(14)).count());
    assertThat(solver.prepare(() -> Queens.of(13)).count()).hasToString("73712 solutions");
    assertThat(other.join()).hasToString("365596 solutions");
  }

  @Test
  void anOptimumIsNotClaimedAtTheTimeLimit() {
    Result ruler =
        solver
            .withSolver(() -> Solver.builder().timeLimit(Duration.ofSeconds(1)).build())
            .prepare(() -> golomb(14))
            .solve();
    assertThat(ruler.stoppedBy()).contains(Limit.TIME);
    assertThat(ruler.status()).isIn(Status.SOLVED, Status.UNKNOWN);
    assertBothCoresComeFree();
  }

  @Test
  void findsTheShortestRuler() {
    Result ruler = solver.prepare(() -> golomb(8)).solve();
    assertThat(ruler.status()).isEqualTo(Status.OPTIMAL);
    assertThat(ruler.objective()).hasValue(34);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void maximisesBeyondTheRangeOfAnIntAsBruteForceDoes(int seed) {
    Random random = new Random(seed);
    List<Long> weights = random.longs(10, 1, 30).boxed().toList();
    List<Long> worths = random.longs(10, 1L << 30, 1L << 31).boxed().toList();
    long best = 0;
    for (int chosen = 0; chosen < 1 << 10; chosen++) {
      best = total(weights, chosen) <= 70 ? Math.max(best, total(worths, chosen)) : best;
    }
    Result result =
        solver
            .prepare(
                () -> {
                  Model model = new Model();
                  List<IntVar> taken = model.intVars("taken", 10, 0, 1);
                  model.add(weightedSum(weights, taken).le(70));
                  return Problem.of(model)
                      .withQuestion(Question.maximize(weightedSum(worths, taken)));
                })
            .solve();
    assertThat(result.status()).isEqualTo(Status.OPTIMAL);
    assertThat(result.objective()).hasValue(best);
  }

  private static long total(List<Long> terms, int chosen) {
    return IntStream.range(0, terms.size()).mapToLong(i -> (chosen >> i & 1) * terms.get(i)).sum();
  }

  @Test
  void aPartThatReportedEarlyIsSearchedAgainWithTheBound() {
    Result ruler =
        solver
            .withParts(1)
            .withSolver(() -> Solver.builder().onSolution(found -> dawdle()).build())
            .prepare(() -> golomb(7))
            .solve();
    assertThat(ruler.status()).isEqualTo(Status.OPTIMAL);
    assertThat(ruler.objective()).hasValue(25);
    assertThat((Long) ruler.statistics().details().get("waves")).isGreaterThan(1);
  }

  private static void dawdle() {
    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(350));
  }

  @Test
  void theTimeLimitIsForTheWholeQuestion() {
    Count count =
        solver
            .withSolver(() -> Solver.builder().timeLimit(Duration.ofMillis(500)).build())
            .withParts(1000)
            .prepare(() -> derangements(20))
            .count();
    assertThat(count.stoppedBy()).contains(Limit.TIME);
    assertBothCoresComeFree();
  }

  @Test
  void cancellingAndInterruptingStopTheTasks() {
    Executor later = CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS);
    Cancellation token = new Cancellation();
    later.execute(token::cancel);
    Count cancelled = solver.withCancellation(token).prepare(() -> Queens.of(23)).count();
    assertThat(cancelled.stoppedBy()).contains(Limit.CANCELLED);
    assertBothCoresComeFree();

    later.execute(Thread.currentThread()::interrupt);
    assertThat(solver.prepare(() -> golomb(16)).solve().stoppedBy()).contains(Limit.INTERRUPTED);
    assertThat(Thread.interrupted()).isTrue();
    assertBothCoresComeFree();
  }

  @Test
  void refusesWhatTasksCannotDo() {
    Queens built = Queens.of(8);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.prepare(() -> built))
        .withMessageContainingAll("problem's factory", "Queens");
    for (Factory<Solver> settings :
        List.<Factory<Solver>>of(
            () -> Solver.builder().nodeLimit(5).build(),
            () -> Solver.builder().solutionLimit(5).build(),
            () -> Solver.builder().cancellation(new Cancellation()).build(),
            () -> Solver.builder().checkpoint(Checkpoint.in(Path.of("unused"))).build())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> solver.withSolver(settings).prepare(() -> Queens.of(8)));
    }
  }
}
