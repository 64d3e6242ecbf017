package dev.csp.cli.output;

import java.time.Duration;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on standard error, for a run on a terminal that has lasted a second. */
public final class Progress implements DoubleConsumer {
  private static final Duration DELAY = Duration.ofSeconds(1);

  /** Fine enough that a count of many days soon has an estimate of the time left. */
  private static final long STEPS = 1_000_000_000;

  private static final int WIDTH = 72;

  private final Terminal terminal;
  private final String task;
  private final long startedAt;
  private @Nullable ProgressBar bar;

  public Progress(Terminal terminal, String task, long startedAt) {
    this.terminal = terminal;
    this.task = task;
    this.startedAt = startedAt;
  }

  @Override
  public synchronized void accept(double share) {
    long done = (long) (share * STEPS);
    Duration elapsed = Duration.ofNanos(System.nanoTime() - startedAt);
    if (bar != null) {
      bar.stepTo(done);
    } else if (share < 1 && terminal.showsProgress() && elapsed.compareTo(DELAY) >= 0) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(STEPS)
              .setUnit("", STEPS / 1000)
              .startsFrom(done, elapsed)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .continuousUpdate()
              .clearDisplayOnFinish()
              .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), WIDTH))
              .build();
    }
  }

  /** Takes the bar off the screen, if it is there. */
  public synchronized void clear() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
