package dev.csp.engine.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import dev.csp.search.Statistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the checkpoint of one count: checks it, resumes from it and writes it when it is due. */
public final class Keeper {
  private static final Logger LOG = LoggerFactory.getLogger(Keeper.class);
  private static final long NANOS_BETWEEN_SAVES = 1_000_000_000;

  private final Checkpoint checkpoint;
  private final String model;
  private final Path target;
  private final CheckpointFile contents;
  private final @Nullable Saved resumed;
  private long savedAt;
  private boolean failing;

  /** Reads the file if there is one, and refuses it unless it is whole and for this problem. */
  public Keeper(Checkpoint checkpoint, Fingerprint fingerprint) {
    Path file = checkpoint.file();
    if (checkpoint.key().isEmpty() && fingerprint.code() != null) {
      throw new IllegalArgumentException(
          "A checkpoint cannot tell whether the code of "
              + fingerprint.code()
              + " has changed. Give it a key that stands for that code, with Checkpoint.withKey");
    }
    this.checkpoint = checkpoint;
    this.model = fingerprint.hash();
    String scope = checkpoint.isForSeries() ? "series" : model;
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
    Saved saved = contents.counts().get(model);
    // A count with nothing done need not be finished by whoever began it.
    this.resumed = saved == null || saved.finished() == 0 ? null : saved;
  }

  public boolean resumes() {
    return resumed != null;
  }

  public boolean wasBegunBy(String scheme) {
    return resumed != null && resumed.scheme().equals(scheme);
  }

  /** Returns what {@code reader} makes of the saved count, which must have {@code scheme}. */
  public <T> Optional<T> resume(String scheme, Function<Saved, T> reader) {
    if (resumed != null && !wasBegunBy(scheme)) {
      throw new CheckpointException(
          checkpoint.file(),
          "a plug-in began this count ("
              + resumed.scheme()
              + ") and is not answering now; resume with the options and the memory that it began with",
          null);
    }
    try {
      return Optional.ofNullable(resumed).map(reader);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw CheckpointFile.damaged(checkpoint.file());
    }
  }

  public long resumedSolutions() {
    return resumed == null ? 0 : resumed.solutions();
  }

  /** Returns what to add to the statistics. */
  public Map<String, Object> details() {
    return Map.of(Statistics.RESUMED_PARTS, resumed == null ? 0 : resumed.finished());
  }

  /** Saves before any work is done, and throws if that fails. */
  public void begin(Saved count) {
    contents.counts().put(model, count);
    write();
  }

  public void saveIfDue(Supplier<Saved> count) {
    if (System.nanoTime() - savedAt >= NANOS_BETWEEN_SAVES) {
      save(count.get());
    }
  }

  /** Saves, and reports the first of a run of failures. */
  public void save(Saved count) {
    if (count.equals(contents.counts().put(model, count)) && !failing) {
      savedAt = System.nanoTime();
      return;
    }
    try {
      write();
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

  private void write() {
    savedAt = System.nanoTime();
    try {
      contents.write(target);
    } catch (IOException e) {
      throw new CheckpointException(
          checkpoint.file(), "cannot write the checkpoint: " + e.getMessage(), e);
    }
  }
}
