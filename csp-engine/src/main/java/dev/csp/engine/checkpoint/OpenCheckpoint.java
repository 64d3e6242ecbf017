package dev.csp.engine.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A checkpoint that is locked for one user: its counts, and when they were last written. */
public final class OpenCheckpoint implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(OpenCheckpoint.class);
  private static final long NANOS_BETWEEN_SAVES = 1_000_000_000;

  private static final int MOST_LINKS = 40;

  private final Checkpoint checkpoint;
  private final boolean isSeries;
  private final Path target;
  private final CheckpointLock lock;
  private final CheckpointFile contents;
  private long savedAt;
  private boolean changed;
  private boolean failing;

  /** Reads the file if there is one, and refuses it unless it is free, whole and for the model. */
  private OpenCheckpoint(Checkpoint checkpoint, String model, boolean isSeries) {
    this.checkpoint = checkpoint;
    this.isSeries = isSeries;
    CheckpointLock acquired;
    try {
      this.target = withoutLinks(checkpoint.file());
      acquired = CheckpointLock.tryAcquire(target);
    } catch (IOException e) {
      throw failure("write", e);
    }
    if (acquired == null) {
      throw new CheckpointException(
          path(), "another count is using this checkpoint; let it end, or name another file", null);
    }
    this.lock = acquired;
    try {
      this.contents = load(keyed(model, checkpoint.key().orElse("")));
      if (isSeries) {
        write();
      }
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /** Opens a file for the count of one model. */
  public static OpenCheckpoint forModel(Checkpoint checkpoint, String model) {
    return new OpenCheckpoint(checkpoint, model, false);
  }

  /** Opens a file for the counts of any models, and throws unless it can be written. */
  public static OpenCheckpoint forSeries(Checkpoint checkpoint) {
    return new OpenCheckpoint(checkpoint, "series", true);
  }

  /** Returns the hash of a model's hash and a user's key together. */
  public static String keyed(String model, String key) {
    return Hashing.sha256().hashString(model + " " + key, UTF_8).toString();
  }

  /** Follows links, even to a file that is not there yet. */
  private static Path withoutLinks(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(path); links++) {
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    Path folder = path.getParent();
    return folder == null || Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        ? path.toRealPath()
        : folder.toRealPath().resolve(path.getFileName());
  }

  private CheckpointFile load(String problem) {
    CheckpointFile found;
    try {
      found = Files.exists(target) ? CheckpointFile.read(path()) : new CheckpointFile(problem);
    } catch (IOException e) {
      throw failure("read", e);
    }
    if (!found.problem().equals(problem)) {
      throw CheckpointFile.refusal(path(), "this checkpoint is for another problem");
    }
    return found;
  }

  private CheckpointException failure(String verb, IOException cause) {
    String why =
        cause instanceof NoSuchFileException
            ? "there is no folder for it"
            : cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
    return new CheckpointException(path(), "cannot " + verb + " the checkpoint: " + why, cause);
  }

  public Path path() {
    return checkpoint.file();
  }

  /** Returns whether counts share the file, so that one's start and end are no cause to write. */
  boolean isSeries() {
    return isSeries;
  }

  /**
   * Returns the count of {@code model} that {@code isOfSameCode}, if any. Only a series may hold
   * counts of other code beside it.
   */
  public @Nullable SavedCount find(String model, Predicate<SavedCount> isOfSameCode) {
    List<SavedCount> counts = contents.counts().get(model);
    // A count with nothing done need not be finished by whoever began it.
    counts.removeIf(count -> count.finished() == 0);
    for (SavedCount count : Lists.reverse(counts)) {
      if (isOfSameCode.test(count)) {
        return count;
      }
    }
    if (!isSeries && !counts.isEmpty()) {
      throw CheckpointFile.refusal(
          path(),
          "this checkpoint is for another problem, as a lambda or a custom constraint has changed");
    }
    return null;
  }

  /** Returns what {@code reader} makes of a count, whose lines it may find to be damaged. */
  public <T> T read(SavedCount count, Function<SavedCount, T> reader) {
    try {
      return reader.apply(count);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw CheckpointFile.damaged(path());
    }
  }

  void replace(String model, @Nullable SavedCount earlier, SavedCount count) {
    if (!count.equals(earlier)) {
      contents.counts().put(model, count);
      contents.counts().remove(model, earlier);
      changed = true;
    }
  }

  boolean isDue() {
    return System.nanoTime() - savedAt >= NANOS_BETWEEN_SAVES;
  }

  /** Writes the file if anything is new, and reports the first of a run of failures. */
  public void flush() {
    savedAt = System.nanoTime();
    try {
      if (changed) {
        write();
      }
      failing = false;
    } catch (CheckpointException e) {
      if (!failing) {
        failing = true;
        checkpoint
            .writeFailureHandler()
            .ifPresentOrElse(
                handler -> handler.accept(e),
                () -> LOG.warn("{}; the count goes on", e.getMessage()));
      }
    }
  }

  /** Writes the file, and throws if that fails. */
  void write() {
    savedAt = System.nanoTime();
    try {
      contents.write(target);
      changed = false;
    } catch (IOException e) {
      throw failure("write", e);
    }
  }

  /** Frees the file for others, and writes nothing. */
  @Override
  public void close() {
    try {
      lock.release();
    } catch (IOException e) {
      LOG.debug("The lock of {} is free, but its file stays", path(), e);
    }
  }
}
