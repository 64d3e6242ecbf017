package dev.csp.engine.parts;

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
  private final @Nullable Saved resumed;
  private final @Nullable SolutionReservoir reservoir;
  private @Nullable Saved latest;

  /** There is a {@code reservoir} if the model has code. */
  public Keeper(
      Ledger ledger, String model, @Nullable Saved resumed, @Nullable SolutionReservoir reservoir) {
    this.ledger = ledger;
    this.model = model;
    this.resumed = resumed;
    this.reservoir = reservoir;
    this.latest = resumed;
  }

  public @Nullable SolutionReservoir reservoir() {
    return reservoir;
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
    return Optional.ofNullable(resumed).map(count -> ledger.read(count, reader));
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
    if (ledger.isSeries()) {
      save(count);
    } else {
      put(count);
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
    put(count);
    if (!ledger.isSeries() || ledger.isDue()) {
      ledger.flush();
    }
  }

  private void put(Saved count) {
    Saved sampled = reservoir == null ? count : count.with(reservoir.sample());
    ledger.replace(model, latest, sampled);
    latest = sampled;
  }
}
