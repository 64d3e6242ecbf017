package dev.csp.search;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Says that a {@link Checkpoint} is in use, is damaged, is for another problem, or cannot be read
 * or written. Its file is as it was before.
 */
public final class CheckpointException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Describes what is wrong with {@code file}. */
  public CheckpointException(Path file, String problem, @Nullable Throwable cause) {
    super(file + ": " + problem, cause);
  }
}
