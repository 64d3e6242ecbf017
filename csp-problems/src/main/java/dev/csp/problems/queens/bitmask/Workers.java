package dev.csp.problems.queens.bitmask;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** One count on worker threads. The calling thread only watches them, and runs the callbacks. */
final class Workers {
  private static final long POLL_MILLIS = 10;
  private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

  private final Parts parts;
  private final int threads;
  private final CountDownLatch running;
  private final AtomicInteger nextPart = new AtomicInteger();
  private final AtomicInteger finishedParts = new AtomicInteger();
  private final AtomicLong solutions = new AtomicLong();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();
  private volatile boolean stopping;

  Workers(Parts parts, int threads) {
    this.parts = parts;
    this.threads = threads;
    running = new CountDownLatch(threads);
  }

  /** Counts the parts. Every worker has ended by the time that this returns or throws. */
  Count count(BooleanSupplier stop, DoubleConsumer progress) {
    List<Thread> workers = new ArrayList<>();
    try {
      while (workers.size() < threads && !stop.getAsBoolean()) {
        Thread worker = new Thread(this::work, "csp-queens-" + workers.size());
        workers.add(worker);
        worker.start();
      }
      watch(stop, progress);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      stopping = true;
      for (Thread worker : workers) {
        Uninterruptibles.joinUninterruptibly(worker);
      }
    }
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
      throw new IllegalStateException("a queens worker failed", thrown);
    }
    return new Count(solutions.get(), finishedParts.get() == parts.size(), parts.kernel(), threads);
  }

  private void watch(BooleanSupplier stop, DoubleConsumer progress) throws InterruptedException {
    long lastReport = System.nanoTime();
    while (!stop.getAsBoolean() && !running.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      if (System.nanoTime() - lastReport >= NANOS_BETWEEN_REPORTS) {
        progress.accept((double) finishedParts.get() / parts.size());
        lastReport = System.nanoTime();
      }
    }
  }

  private void work() {
    try {
      Parts.Counter counter = parts.newCounter(() -> stopping);
      int part;
      while (!stopping && (part = nextPart.getAndIncrement()) < parts.size()) {
        solutions.addAndGet(counter.count(part));
        if (!stopping) {
          finishedParts.incrementAndGet();
        }
      }
    } catch (Throwable thrown) {
      failure.compareAndSet(null, thrown);
      stopping = true;
    } finally {
      running.countDown();
    }
  }
}
