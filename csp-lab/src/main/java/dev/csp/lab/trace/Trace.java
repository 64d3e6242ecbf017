package dev.csp.lab.trace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.search.Limit;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * The recording of one search, which a web page replays step by step.
 *
 * <pre>{@code
 * Solver solver = Solver.builder().propagation(Propagation.FORWARD_CHECKING).build();
 * Trace.record(model, solver).writeHtml(Path.of("search.html"));
 * }</pre>
 *
 * <p>The search is the shared one, on one thread. It stops at the solver's own limits, at a cap on
 * decisions, or when the page would pass about 20 MB, and the page says which.
 */
public final class Trace {
  /** The number of decisions that are recorded, unless another is given. */
  public static final int DEFAULT_MAX_DECISIONS = 50_000;

  private final Recording recording;
  private final String title;

  private Trace(Recording recording, String title) {
    this.recording = recording;
    this.title = title;
  }

  /** Records the search for one solution of {@code model}. */
  public static Trace record(Model model, Solver solver) {
    return record(Problem.of(model), solver);
  }

  /** Records the search that answers the problem's question, with its view and its strategy. */
  public static Trace record(Problem problem, Solver solver) {
    return record(problem, solver, DEFAULT_MAX_DECISIONS);
  }

  /** As {@link #record(Problem, Solver)}, but stopping after {@code maxDecisions}. */
  public static Trace record(Problem problem, Solver solver, int maxDecisions) {
    checkArgument(maxDecisions >= 1, "A trace needs at least 1 decision, not %s", maxDecisions);
    return new Trace(Recording.of(problem, solver, maxDecisions), "Search trace");
  }

  /** Returns this trace with a heading for its page. */
  public Trace withTitle(String heading) {
    return new Trace(recording, requireNonNull(heading));
  }

  /** Returns what the search had established when it ended. */
  public Status status() {
    return recording.status();
  }

  /** Returns what cut the search short, if anything. Either cap counts as {@link Limit#NODES}. */
  public Optional<Limit> stoppedBy() {
    return Optional.ofNullable(recording.stoppedBy());
  }

  /** Returns the number of decisions recorded. */
  public int decisions() {
    return recording.recorder().decisions();
  }

  /** Returns the number of failures recorded. */
  public int failures() {
    return recording.recorder().failures();
  }

  /** Returns the number of solutions recorded. */
  public int solutions() {
    return recording.recorder().solutions();
  }

  /** Returns how long the search took, which is much longer than it takes unobserved. */
  public Duration elapsed() {
    return recording.elapsed();
  }

  /** Returns the page: one file that needs no network. */
  public String html() {
    return ReplayPage.html(title, recording);
  }

  /** Writes the page to {@code file}, replacing whatever is there. */
  public void writeHtml(Path file) throws IOException {
    Files.write(file, html().getBytes(UTF_8));
  }

  /** Returns a sentence or two on how the search went. */
  @Override
  public String toString() {
    return (Captions.outcome(recording) + " " + Captions.stop(recording)).strip();
  }
}
