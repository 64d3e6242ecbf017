package dev.csp.engine.plugin;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.engine.checkpoint.CountSaver;
import dev.csp.engine.incremental.Clock;
import dev.csp.engine.incremental.Job;
import dev.csp.engine.split.CountProgress;
import dev.csp.engine.split.WorkerThreads;
import dev.csp.plugin.Parts;
import dev.csp.plugin.Specialist.Tally;
import dev.csp.search.Count;
import dev.csp.search.Report;
import dev.csp.search.Statistics;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A count that a plug-in makes: in one go, or in parts that are shared among threads here. */
final class PluginCount {
  private static final Logger LOG = LoggerFactory.getLogger(PluginCount.class);

  private final Job job;
  private final String plugin;

  /** Counters ask very often, so they read this rather than the clock. */
  private volatile boolean stopping;

  PluginCount(Job job, String plugin) {
    this.job = job;
    this.plugin = plugin;
  }

  Count of(Parts parts, @Nullable CountSaver saver) {
    NumberedCount count = new NumberedCount(plugin, parts);
    if (saver != null) {
      saver.begin(saver.resume(count.scheme(), count::resume).orElse(count).snapshot());
    }
    CountProgress progress = new CountProgress(job, saver, count::shareDone, count::snapshot);
    int allowed = Math.min(job.settings().pluginThreads(), parts.maxThreads());
    int threads = (int) Math.max(1, Math.min(allowed, count.partsLeft()));
    try {
      if (parts.maxThreads() <= 1 || count.partsLeft() == 0) {
        count.work(() -> shouldStop(progress));
      } else if (!job.clock().shouldStop()) {
        Runnable worker = () -> count.work(() -> stopping);
        try (WorkerThreads running =
            new WorkerThreads(Collections.nCopies(threads, worker), () -> stopping = true)) {
          running.await(() -> shouldStop(progress));
        }
      }
    } finally {
      if (saver != null) {
        saver.save(count.snapshot());
      }
    }
    if (count.partsLeft() == 0) {
      progress.reportDone();
    }
    Map<String, Object> details = new LinkedHashMap<>(parts.details());
    details.put("threads", threads);
    if (saver != null) {
      details.putAll(saver.details());
    }
    return of(new Tally(count.solutions(), count.partsLeft() == 0, details));
  }

  /** Returns what the checkpoint holds, and leaves it as it is. */
  Count stoppedBeforeStart(CountSaver saver) {
    return of(new Tally(saver.resumedSolutions(), false, saver.details()));
  }

  private boolean shouldStop(CountProgress progress) {
    progress.run();
    if (job.clock().shouldStop()) {
      stopping = true;
    }
    return stopping;
  }

  Count of(Tally tally) {
    Clock clock = job.clock();
    clock.pause();
    checkState(
        tally.complete() || clock.shouldStop(),
        "The plug-in %s stopped counting although no limit was reached",
        plugin);
    Statistics statistics =
        Statistics.builder()
            .solutions(tally.solutions())
            .elapsed(clock.elapsed())
            .details(tally.details())
            .build();
    clock.charge(statistics);
    Report report = new Report(plugin, statistics, tally.complete() ? null : clock.reached());
    LOG.debug("Answered by {}", report);
    return new Count(tally.solutions(), report);
  }
}
