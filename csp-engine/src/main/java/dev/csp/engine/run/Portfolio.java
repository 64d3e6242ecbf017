package dev.csp.engine.run;

import static java.util.Objects.requireNonNull;

import dev.csp.engine.limit.Stopped;
import dev.csp.engine.search.DepthFirstSearch.Outcome;
import dev.csp.engine.split.WorkerThreads;
import dev.csp.search.Answer;
import dev.csp.search.Limit;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Searches of the whole tree with different strategies, each on a thread, which share the best
 * cost. The first starts alone on the caller's thread, so that an easy model never pays for the
 * others.
 */
final class Portfolio implements Source {
  private static final int SLICES_ALONE = 16;
  private static final long POLL_MILLIS = 5;

  /** Put in the queue by a search that has reached the end of its tree. */
  private final int[] end = {};

  private final Job job;
  private final List<SearchSource> searches;
  private final Findings findings;
  private final BlockingQueue<int[]> found = new LinkedBlockingQueue<>();
  private @Nullable WorkerThreads workers;
  private boolean started;
  private int[] current = end;

  Portfolio(Job job, List<SearchSource> searches) {
    this.job = job;
    this.searches = searches;
    this.findings = new Findings(job);
  }

  @Override
  public String name() {
    return Answer.SHARED_SEARCH;
  }

  @Override
  public boolean advance() {
    if (!started) {
      started = true;
      searches.get(0).search().pauseAfter(SLICES_ALONE * job.settings().sliceWork(), 0);
    }
    while (workers == null && found.isEmpty()) {
      if (proceed(searches.get(0)) == Outcome.PAUSED) {
        List<Runnable> jobs = searches.stream().<Runnable>map(it -> () -> race(it)).toList();
        workers = new WorkerThreads(jobs, job.clock()::abandon);
      }
    }
    current = nextFound();
    return current != end;
  }

  private int[] nextFound() {
    while (true) {
      try {
        int[] next = found.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (next != null) {
          return next;
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new Stopped(Limit.INTERRUPTED);
      }
      if (requireNonNull(workers).hasFailed()) {
        // What was found before a limit is not lost.
        workers.close();
        if (found.isEmpty()) {
          workers.rethrow();
        }
      }
    }
  }

  private void race(SearchSource search) {
    do {
      search.search().pauseAfter(job.settings().sliceWork(), 0);
      findings.tighten(search);
    } while (proceed(search) != Outcome.EXHAUSTED && !hasEnough());
  }

  private boolean hasEnough() {
    synchronized (findings) {
      return findings.size() >= Searches.FEW;
    }
  }

  private Outcome proceed(SearchSource search) {
    Outcome outcome = search.proceed();
    synchronized (findings) {
      if (outcome == Outcome.EXHAUSTED) {
        found.add(end);
      } else if (outcome == Outcome.SOLUTION && findings.add(search)) {
        if (job.cost() != null) {
          // A slow listener hears only the latest of the improvements made meanwhile.
          found.removeIf(beaten -> beaten != end);
        }
        found.add(search.values());
      }
    }
    return outcome;
  }

  @Override
  public Solution solution(SolutionChecker judge) {
    return judge.accept(current);
  }

  @Override
  public Statistics work() {
    return searches.stream().map(Source::work).reduce(Statistics::plus).orElseThrow();
  }

  @Override
  public void close() {
    if (workers != null) {
      workers.close();
    }
  }

  @Override
  public void finish() {
    if (workers == null) {
      searches.get(0).finish();
    }
  }
}
