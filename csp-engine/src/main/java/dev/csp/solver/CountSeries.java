package dev.csp.solver;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.csp.engine.checkpoint.OpenCheckpoint;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import dev.csp.search.Count;
import org.jspecify.annotations.Nullable;

/**
 * The counts of several models, one after another, that share one {@link Checkpoint}.
 *
 * <pre>{@code
 * try (CountSeries series = CountSeries.open(Checkpoint.in(file).withKey("every shift"))) {
 *   for (Model shift : shifts) {
 *     System.out.println(series.count(solver.prepare(shift)));
 *   }
 * }
 * }</pre>
 *
 * <p>The file is written when the series is opened, about every second while it counts, and when it
 * is closed, however many counts there are. No other count can use it until then. A series is for
 * one thread at a time.
 */
public final class CountSeries implements AutoCloseable {
  private final OpenCheckpoint file;
  private boolean closed;

  private CountSeries(OpenCheckpoint file) {
    this.file = file;
  }

  /**
   * Begins a series, or resumes the one in the checkpoint's file.
   *
   * @param checkpoint has a {@linkplain Checkpoint#withKey key} that stands for the whole problem
   * @throws IllegalArgumentException if the checkpoint has no key
   * @throws CheckpointException if the file is in use, damaged or for another problem, or cannot be
   *     written
   */
  public static CountSeries open(Checkpoint checkpoint) {
    checkArgument(
        checkpoint.key().isPresent(),
        "A series cannot tell which problem %s is for. Give it a key, with Checkpoint.withKey",
        checkpoint);
    return new CountSeries(OpenCheckpoint.forSeries(checkpoint));
  }

  /**
   * Counts as {@link Prepared#count()} does, from wherever an earlier count of the same model got
   * to. Any checkpoint of the model's own solver is ignored.
   *
   * @throws IllegalArgumentException if the model has a lambda or a custom constraint, and so needs
   *     {@linkplain #count(Prepared, String) a key}
   * @throws IllegalStateException if the series is closed
   */
  public Count count(Prepared model) {
    return countUnder(model, null);
  }

  /**
   * As {@link #count(Prepared)}, for a model that has a lambda or a custom constraint.
   *
   * @param key stands for that code and its data. Models that differ in nothing else should have
   *     different keys, since not every difference shows in {@linkplain Checkpoint#withKey what the
   *     code answers}.
   */
  public Count count(Prepared model, String key) {
    return countUnder(model, requireNonNull(key));
  }

  private Count countUnder(Prepared model, @Nullable String key) {
    checkState(!closed, "This series is closed; open another to go on");
    return model.countInto(file, key);
  }

  /**
   * Saves what has been counted, and frees the file. A failure goes to {@link
   * Checkpoint#onWriteFailure}.
   */
  @Override
  public void close() {
    if (!closed) {
      closed = true;
      try (file) {
        file.flush();
      }
    }
  }
}
