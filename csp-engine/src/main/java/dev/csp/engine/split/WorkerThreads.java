package dev.csp.engine.split;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.csp.engine.limit.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** A thread for each of some jobs. None outlives {@link #close}. */
public final class WorkerThreads implements AutoCloseable {
  private static final long POLL_MILLIS = 10;

  private final List<Thread> threads = new ArrayList<>();
  private final CountDownLatch running;
  private final Runnable halt;
  private volatile boolean crashed;
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  /**
   * Starts the jobs.
   *
   * @param halt makes them all end soon; it is run when one fails, or this is closed early
   */
  public WorkerThreads(List<? extends Runnable> jobs, Runnable halt) {
    this.running = new CountDownLatch(jobs.size());
    this.halt = halt;
    try {
      for (Runnable job : jobs) {
        Thread thread = new Thread(() -> work(job), "csp-worker-" + threads.size());
        threads.add(thread);
        thread.start();
      }
    } catch (OutOfMemoryError noMoreThreads) {
      close();
      throw noMoreThreads;
    }
  }

  private void work(Runnable job) {
    try {
      job.run();
    } catch (Throwable thrown) {
      failure.compareAndSet(null, thrown);
      if (!(thrown instanceof Stopped)) {
        crashed = true;
      }
      halt.run();
    } finally {
      running.countDown();
    }
  }

  /**
   * Runs {@code watch} every few milliseconds until the jobs have ended, and then rethrows. Waiting
   * hides this thread's interrupt from the others, so {@code watch} must look for it.
   */
  public void await(Runnable watch) {
    while (!Uninterruptibles.awaitUninterruptibly(running, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      watch.run();
    }
    rethrow();
  }

  /** Returns whether nothing but a limit has ended any job early. */
  public boolean endedCleanly() {
    return !crashed;
  }

  public boolean hasFailed() {
    return failure.get() != null;
  }

  /** Throws the first thing that a job threw, if any, just as it was thrown. */
  public void rethrow() {
    Throwable thrown = failure.get();
    if (thrown != null) {
      throw WorkerThreads.<RuntimeException>unchecked(thrown);
    }
  }

  @SuppressWarnings("unchecked") // Other JVM languages throw checked exceptions from lambdas.
  private static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Override
  public void close() {
    if (running.getCount() > 0) {
      halt.run();
    }
    threads.forEach(Uninterruptibles::joinUninterruptibly);
  }
}
