package dev.csp.lab.trace;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.csp.lab.file.OutputFile;
import dev.csp.lab.trace.draw.Captions;
import dev.csp.lab.trace.draw.ReplayPage;
import dev.csp.lab.trace.record.Recording;
import dev.csp.lab.trace.record.SearchRecorder;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.search.Answer;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Statistics;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Path;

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
public final class Trace implements Answer {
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

  /**
   * As {@link #record(Problem, Solver)}, but stopping after {@code maxDecisions}.
   *
   * @throws IllegalArgumentException if {@code maxDecisions} is less than 1
   */
  public static Trace record(Problem problem, Solver solver, int maxDecisions) {
    checkArgument(maxDecisions >= 1, "A trace needs at least 1 decision, not %s", maxDecisions);
    return new Trace(Recording.of(problem, solver, maxDecisions), "Search trace");
  }

  /** Returns this trace with a heading for its page. */
  public Trace withTitle(String heading) {
    return new Trace(recording, requireNonNull(heading));
  }

  /** Returns what the search had established when it ended. */
  @Override
  public Status status() {
    return recording.status();
  }

  /**
   * Returns the decisions, failures and solutions recorded, and the time that they took, which is
   * much longer than unobserved. The other figures are zero. Either cap counts as {@link
   * Limit#NODES}.
   */
  @Override
  public Report report() {
    SearchRecorder recorder = recording.recorder();
    Statistics work =
        Statistics.builder()
            .decisions(recorder.decisions())
            .failures(recorder.failures())
            .solutions(recorder.solutions())
            .elapsed(recording.elapsed())
            .build();
    return new Report(SHARED_SEARCH, work, recording.stoppedBy());
  }

  /** Returns the page: one file that needs no network. */
  public String html() {
    return ReplayPage.html(title, recording);
  }

  /**
   * Writes the page to {@code file}, replacing whatever is there. If that fails, the old file is
   * left whole.
   */
  public void writeHtml(Path file) throws IOException {
    OutputFile.at(file).write(html());
  }

  /** Returns a sentence or two on how the search went. */
  @Override
  public String toString() {
    return (Captions.outcome(recording) + " " + Captions.stop(recording)).strip();
  }
}
