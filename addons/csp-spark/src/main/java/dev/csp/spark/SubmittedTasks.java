package dev.csp.spark;

import static com.google.common.base.Preconditions.checkState;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.primitives.Longs;
import dev.csp.solver.Part;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;
import scala.util.Try;

/**
 * A Spark task for each part. Spark hands over the result of one attempt at each task, however many
 * it has made, so no part is reported twice. It also ends a job whose results add up to {@code
 * spark.driver.maxResultSize}, so the tasks go in several jobs, which overlap to keep the cores
 * busy.
 */
final class SubmittedTasks implements AutoCloseable {
  private static final String INTERRUPT_ON_CANCEL = "spark.job.interruptOnCancel";
  private static final long POLL_MILLIS = 20;
  private static final int MOST_TASKS_IN_A_JOB = 10_000;

  /** More than a result takes without a solution, even with Spark's own figures about the task. */
  private static final long BYTES_IN_A_RESULT = 8192;

  record Finished(Part part, PartResult result) {}

  private record OnPartition(PartTask task)
      implements Function1<Iterator<byte[]>, byte[]>, Serializable {
    @Override
    public byte[] apply(Iterator<byte[]> onePart) {
      PartResult result = task.answer(Serialisation.fromBytes(onePart.next(), Part.class));
      // Unless Spark itself ended this attempt, a failure has it make another.
      checkState(!Thread.interrupted(), "The task was interrupted");
      return Serialisation.toBytes(result);
    }
  }

  private final BlockingQueue<Finished> results = new LinkedBlockingQueue<>();
  private final List<SimpleFutureAction<BoxedUnit>> jobs = new ArrayList<>();
  private final JavaSparkContext spark;
  private final List<Part> all;
  private final PartTask task;
  private final int tasksInAJob;
  private final int tasksAhead;
  private int submitted;
  private int arrived;

  /** A task's result may hold a value for each of so many {@code variables}. */
  SubmittedTasks(JavaSparkContext spark, List<Part> parts, PartTask task, int variables) {
    this.spark = spark;
    this.all = parts;
    this.task = task;
    long allowed = spark.getConf().getSizeAsBytes("spark.driver.maxResultSize", "1g");
    long fitting = allowed / (BYTES_IN_A_RESULT + (long) Integer.BYTES * variables);
    this.tasksInAJob =
        allowed <= 0
            ? MOST_TASKS_IN_A_JOB
            : (int) Longs.constrainToRange(fitting, 1, MOST_TASKS_IN_A_JOB);
    this.tasksAhead = Math.max(MOST_TASKS_IN_A_JOB, 2 * spark.defaultParallelism());
  }

  private SimpleFutureAction<BoxedUnit> submit(List<Part> parts) {
    String callersChoice = spark.getLocalProperty(INTERRUPT_ON_CANCEL);
    // Otherwise a cancelled task would search on to the end of its part.
    spark.setLocalProperty(INTERRUPT_ON_CANCEL, "true");
    try {
      return spark
          .sc()
          .submitJob(
              spark
                  .parallelize(parts.stream().map(Serialisation::toBytes).toList(), parts.size())
                  .rdd(),
              new OnPartition(task),
              CollectionConverters.asScala(
                      IntStream.range(0, parts.size()).<Object>mapToObj(i -> i).toList())
                  .toSeq(),
              (index, bytes) -> {
                PartResult result = Serialisation.fromBytes(bytes, PartResult.class);
                results.add(new Finished(parts.get((Integer) index), result));
                return BoxedUnit.UNIT;
              },
              () -> BoxedUnit.UNIT);
    } finally {
      spark.setLocalProperty(INTERRUPT_ON_CANCEL, callersChoice);
    }
  }

  boolean isOver() {
    return arrived == all.size();
  }

  /** Returns the next task's result, or null if there is none for a moment. */
  @Nullable Finished poll() throws InterruptedException {
    boolean submits = submitted < all.size() && submitted - arrived < tasksAhead;
    if (submits) {
      List<Part> next = all.subList(submitted, Math.min(all.size(), submitted + tasksInAJob));
      jobs.add(submit(next));
      submitted += next.size();
    }
    if (results.isEmpty()) {
      jobs.removeIf(SubmittedTasks::hasSucceeded);
    }
    Finished finished = results.poll(submits ? 0 : POLL_MILLIS, MILLISECONDS);
    arrived += finished == null ? 0 : 1;
    return finished;
  }

  private static boolean hasSucceeded(SimpleFutureAction<BoxedUnit> job) {
    if (!job.isCompleted()) {
      return false;
    }
    Try<BoxedUnit> end = job.value().get();
    if (end.isFailure()) {
      Throwable cause = end.failed().get();
      throw new IllegalStateException("Spark gave up the search: " + cause.getMessage(), cause);
    }
    return true;
  }

  /** Cancels the tasks that are left. */
  @Override
  public void close() {
    if (!isOver()) {
      jobs.stream().filter(job -> !job.isCompleted()).forEach(SimpleFutureAction::cancel);
    }
  }
}
