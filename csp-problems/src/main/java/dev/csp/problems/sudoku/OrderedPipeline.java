package dev.csp.problems.sudoku;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Maps items on several threads and hands the results over in order. The workers do the reading, so
 * that waiting for input never holds back a result.
 */
final class OrderedPipeline<P, A> {
  private static final int MOST_AHEAD = 512;

  /**
   * The caller looks for results this often, since being woken for each costs as much as a puzzle.
   */
  private static final long POLL_MILLIS = 1;

  private final Iterator<? extends P> items;
  private final Supplier<Function<P, A>> workers;
  private final BlockingQueue<CompletableFuture<A>> results = new ArrayBlockingQueue<>(MOST_AHEAD);
  private volatile boolean ended;

  OrderedPipeline(Iterator<? extends P> items, Supplier<Function<P, A>> workers) {
    this.items = items;
    this.workers = workers;
  }

  /** Passes on results until {@code action} returns false. No thread outlives the call. */
  void run(int threads, Predicate<? super A> action) {
    if (threads == 1) {
      Function<P, A> worker = workers.get();
      while (items.hasNext() && action.test(worker.apply(items.next()))) {}
      return;
    }
    List<Thread> pool = new ArrayList<>();
    try {
      while (pool.size() < threads) {
        Thread thread = new Thread(this::work, "csp-sudoku-" + pool.size());
        pool.add(thread);
        thread.start();
      }
      handOver(pool, action);
    } finally {
      ended = true;
      results.clear();
      pool.forEach(Thread::interrupt);
      pool.forEach(Uninterruptibles::joinUninterruptibly);
    }
  }

  private void handOver(List<Thread> pool, Predicate<? super A> action) {
    while (!ended || !results.isEmpty()) {
      CompletableFuture<A> next = results.peek();
      if (next == null || !next.isDone()) {
        Uninterruptibles.sleepUninterruptibly(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (Thread.currentThread().isInterrupted()) {
          pool.forEach(Thread::interrupt);
        }
      } else if (!action.test(valueOf(results.remove()))) {
        return;
      }
    }
  }

  private A valueOf(CompletableFuture<A> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw e;
    }
  }

  private void work() {
    Function<P, A> worker = workers.get();
    while (true) {
      CompletableFuture<A> result = new CompletableFuture<>();
      P item;
      synchronized (this) {
        try {
          if (ended || !items.hasNext()) {
            ended = true;
            return;
          }
          item = items.next();
        } catch (RuntimeException | Error unreadable) {
          Uninterruptibles.putUninterruptibly(results, CompletableFuture.failedFuture(unreadable));
          ended = true;
          return;
        }
        Uninterruptibles.putUninterruptibly(results, result);
      }
      try {
        result.complete(worker.apply(item));
      } catch (Throwable thrown) {
        result.completeExceptionally(thrown);
      }
    }
  }
}
