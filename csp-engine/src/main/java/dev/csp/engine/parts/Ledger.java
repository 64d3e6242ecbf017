package dev.csp.engine.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An open checkpoint: its counts as they now stand, and when they were last written. */
public final class Ledger {
  private static final Logger LOG = LoggerFactory.getLogger(Ledger.class);
  private static final long NANOS_BETWEEN_SAVES = 1_000_000_000;

  private final Checkpoint checkpoint;
  private final Path target;
  private final CheckpointFile contents;
  private long savedAt;
  private boolean changed;
  private boolean failing;

  /** Reads the file if there is one, and refuses it unless it is whole and for this scope. */
  Ledger(Checkpoint checkpoint, String scope) {
    Path file = checkpoint.file();
    this.checkpoint = checkpoint;
    String problem =
        Hashing.sha256().hashString(scope + " " + checkpoint.key().orElse(""), UTF_8).toString();
    try {
      boolean exists = Files.exists(file);
      this.target = exists ? file.toRealPath() : file;
      this.contents =
          exists ? CheckpointFile.read(file) : new CheckpointFile(problem, new LinkedHashMap<>());
    } catch (IOException e) {
      throw new CheckpointException(file, "cannot read the checkpoint: " + e.getMessage(), e);
    }
    if (!contents.problem().equals(problem)) {
      throw CheckpointFile.refusal(file, "this checkpoint is for another problem");
    }
  }

  /** Opens a file for the counts of any models, and throws unless it can be written. */
  public static Ledger forSeries(Checkpoint checkpoint) {
    Ledger ledger = new Ledger(checkpoint, "series");
    ledger.write();
    return ledger;
  }

  Path file() {
    return checkpoint.file();
  }

  @Nullable Saved get(String model) {
    return contents.counts().get(model);
  }

  void put(String model, Saved count) {
    changed |= !count.equals(contents.counts().put(model, count));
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
      throw new CheckpointException(file(), "cannot write the checkpoint: " + e.getMessage(), e);
    }
  }
}
