package dev.csp.engine.parts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import dev.csp.search.Statistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps one count in a {@link Ledger}: resumes from it, and saves to it when that is due. */
public final class Keeper {
  private final Ledger ledger;
  private final String model;

  /**
   * Whether other counts share the file, so that this one's start and end are no cause to write.
   */
  private final boolean inSeries;

  private final @Nullable Saved resumed;

  private Keeper(Ledger ledger, String model, boolean inSeries) {
    this.ledger = ledger;
    this.model = model;
    this.inSeries = inSeries;
    Saved saved = ledger.get(model);
    // A count with nothing done need not be finished by whoever began it.
    this.resumed = saved == null || saved.finished() == 0 ? null : saved;
  }

  /** Returns the keeper of a count that has the file to itself. */
  public static Keeper alone(Checkpoint checkpoint, Fingerprint fingerprint) {
    if (checkpoint.key().isEmpty() && fingerprint.code() != null) {
      throw new IllegalArgumentException(
          "A checkpoint cannot tell whether the code of "
              + fingerprint.code()
              + " has changed. Give it a key that stands for that code, with Checkpoint.withKey");
    }
    return new Keeper(new Ledger(checkpoint, fingerprint.hash()), fingerprint.hash(), false);
  }

  /** Returns the keeper of a count in {@code series}, where {@code key} stands for its code. */
  public static Keeper within(Ledger series, Fingerprint fingerprint, @Nullable String key) {
    if (key == null && fingerprint.code() != null) {
      throw new IllegalArgumentException(
          "A series cannot tell the code of "
              + fingerprint.code()
              + " from that of another model. Give each a key of its own, with count(model, key)");
    }
    String model =
        key == null || key.isEmpty()
            ? fingerprint.hash()
            : Hashing.sha256().hashString(fingerprint.hash() + " " + key, UTF_8).toString();
    return new Keeper(series, model, true);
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
          ledger.file(),
          "a plug-in began this count ("
              + resumed.scheme()
              + ") and is not answering now; resume with the options and the memory that it began with",
          null);
    }
    try {
      return Optional.ofNullable(resumed).map(reader);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw CheckpointFile.damaged(ledger.file());
    }
  }

  public long resumedSolutions() {
    return resumed == null ? 0 : resumed.solutions();
  }

  /** Returns what to add to the statistics. */
  public Map<String, Object> details() {
    return Map.of(Statistics.RESUMED_PARTS, resumed == null ? 0 : resumed.finished());
  }

  /** Saves before any work is done. Unless a series has already begun, it throws if that fails. */
  public void begin(Saved count) {
    if (inSeries) {
      save(count);
    } else {
      ledger.put(model, count);
      ledger.write();
    }
  }

  public void saveIfDue(Supplier<Saved> count) {
    if (ledger.isDue()) {
      save(count.get());
    }
  }

  /** Saves at once or, in a series, with the next write. */
  public void save(Saved count) {
    ledger.put(model, count);
    if (!inSeries || ledger.isDue()) {
      ledger.flush();
    }
  }
}
