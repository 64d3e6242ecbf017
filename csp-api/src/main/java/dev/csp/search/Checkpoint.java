package dev.csp.search;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The file in which a count keeps its progress, and from which it resumes.
 *
 * <pre>{@code
 * Solver.builder().checkpoint(Checkpoint.in(Path.of("boards.checkpoint"))).build().count(model);
 * }</pre>
 *
 * <p>The file is replaced atomically at the start, about every second and at the end, and stays
 * afterwards. Any number of threads and any strategy may resume it, but only one count can use it
 * at a time.
 */
@CheckReturnValue
public final class Checkpoint {
  private final Path file;
  private final @Nullable String key;
  private final @Nullable Consumer<? super CheckpointException> failureHandler;

  private Checkpoint(
      Path file,
      @Nullable String key,
      @Nullable Consumer<? super CheckpointException> failureHandler) {
    this.file = requireNonNull(file);
    this.key = key;
    this.failureHandler = failureHandler;
  }

  /** Returns a checkpoint in {@code file}, which need not exist yet. */
  public static Checkpoint in(Path file) {
    return new Checkpoint(file, null, null);
  }

  /**
   * Returns a copy for the problem that {@code key} stands for. A model with a lambda or a custom
   * constraint needs one. The file holds what that code answers, and is refused if the answers
   * change. But where there are very many tuples it holds only a sample, so change the key whenever
   * the code, or the data that it reads, changes.
   */
  public Checkpoint withKey(String key) {
    return new Checkpoint(file, requireNonNull(key), failureHandler);
  }

  /**
   * Returns a copy that tells {@code handler} when the file can no longer be written, as on a full
   * disk, instead of logging a warning. The count goes on and keeps trying, unless the handler
   * throws.
   */
  public Checkpoint onWriteFailure(Consumer<? super CheckpointException> handler) {
    return new Checkpoint(file, key, requireNonNull(handler));
  }

  /** Returns the file. */
  public Path file() {
    return file;
  }

  /** Returns the key, if one was given. */
  public Optional<String> key() {
    return Optional.ofNullable(key);
  }

  /** Returns who is told of a failure to write, if anybody. */
  public Optional<Consumer<? super CheckpointException>> writeFailureHandler() {
    return Optional.ofNullable(failureHandler);
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
