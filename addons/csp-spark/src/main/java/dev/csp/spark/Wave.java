package dev.csp.spark;

import static com.google.common.base.Preconditions.checkState;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.csp.solver.Part;
import java.io.Serializable;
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
 * One Spark job, with a task for each part. Spark hands over the result of one attempt at each
 * task, however many it has made, so no part is reported twice.
 */
final class Wave implements AutoCloseable {
  private static final String INTERRUPT_ON_CANCEL = "spark.job.interruptOnCancel";
  private static final long POLL_MILLIS = 20;

  record Arrival(Part part, Outcome outcome) {}

  private record OnPartition(Task task)
      implements Function1<Iterator<byte[]>, byte[]>, Serializable {
    @Override
    public byte[] apply(Iterator<byte[]> onePart) {
      Outcome outcome = task.answer(Parcel.unwrap(onePart.next(), Part.class));
      // Unless Spark itself ended this attempt, a failure has it make another.
      checkState(!Thread.interrupted(), "The task was interrupted");
      return Parcel.wrap(outcome);
    }
  }

  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final SimpleFutureAction<BoxedUnit> job;
  private int awaited;

  Wave(JavaSparkContext spark, List<Part> parts, Task task) {
    awaited = parts.size();
    String callersChoice = spark.getLocalProperty(INTERRUPT_ON_CANCEL);
    // Otherwise a cancelled task would search on to the end of its part.
    spark.setLocalProperty(INTERRUPT_ON_CANCEL, "true");
    try {
      job =
          spark
              .sc()
              .submitJob(
                  spark.parallelize(parts.stream().map(Parcel::wrap).toList(), parts.size()).rdd(),
                  new OnPartition(task),
                  CollectionConverters.asScala(
                          IntStream.range(0, parts.size()).<Object>mapToObj(i -> i).toList())
                      .toSeq(),
                  (index, bytes) -> {
                    Outcome outcome = Parcel.unwrap(bytes, Outcome.class);
                    arrivals.add(new Arrival(parts.get((Integer) index), outcome));
                    return BoxedUnit.UNIT;
                  },
                  () -> BoxedUnit.UNIT);
    } finally {
      spark.setLocalProperty(INTERRUPT_ON_CANCEL, callersChoice);
    }
  }

  boolean isOver() {
    return awaited == 0;
  }

  /** Returns the next task's result, or null if there is none for a moment. */
  @Nullable Arrival poll() throws InterruptedException {
    Arrival arrival = arrivals.poll(POLL_MILLIS, MILLISECONDS);
    if (arrival != null) {
      awaited--;
    } else if (job.isCompleted()) {
      Try<BoxedUnit> end = job.value().get();
      if (end.isFailure()) {
        Throwable cause = end.failed().get();
        throw new IllegalStateException("Spark gave up the search: " + cause.getMessage(), cause);
      }
    }
    return arrival;
  }

  /** Cancels the tasks that are left. */
  @Override
  public void close() {
    if (!isOver() && !job.isCompleted()) {
      job.cancel();
    }
  }
}
