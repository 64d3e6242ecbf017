package dev.csp.lab.trace;

import com.google.common.base.Ascii;
import dev.csp.search.Limit;
import dev.csp.search.Propagation;
import dev.csp.search.Strategy;
import java.util.List;
import java.util.Locale;

/** The sentences about a recording as a whole. Those about its steps are the page's own. */
final class Captions {
  private Captions() {}

  /** Cuts between characters, never inside a surrogate pair. */
  static String shorten(String text, int most) {
    boolean fits = text.codePointCount(0, text.length()) <= most;
    return fits ? text : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }

  static String quantity(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  static String level(Strategy strategy) {
    Propagation level = strategy.propagation().orElseThrow();
    if (level.equals(Propagation.FULL)) {
      return "full propagation" + (strategy.learning().orElseThrow() ? " with learning" : "");
    }
    if (level.equals(Propagation.FORWARD_CHECKING)) {
      return "forward checking";
    }
    return level.equals(Propagation.BACKTRACKING) ? "backtracking" : own(level);
  }

  static List<String> settings(Recording recording) {
    Strategy strategy = recording.recorder().strategy();
    if (strategy.isOpen()) {
      return List.of();
    }
    String branching = strategy.branching().orElseThrow().name();
    return List.of(
        level(strategy),
        "variables: " + own(strategy.variableOrder().orElseThrow()),
        "values: " + own(strategy.valueOrder().orElseThrow()),
        "branching: " + Ascii.toLowerCase(branching).replace('_', '-'),
        "restarts: " + own(strategy.restarts().orElseThrow()),
        "seed " + recording.seed());
  }

  /** Names a part of a strategy, which may be a lambda or have no {@code toString}. */
  private static String own(Object part) {
    Class<?> type = part.getClass();
    if (!part.toString().startsWith(type.getName() + "@")) {
      return part.toString();
    }
    return type.isSynthetic() || type.isAnonymousClass() ? "your own" : type.getSimpleName();
  }

  static String outcome(Recording recording) {
    Recorder recorder = recording.recorder();
    return "%s, after %s and %s."
        .formatted(
            finding(recording),
            quantity(recorder.decisions(), "decision"),
            quantity(recorder.failures(), "failure"));
  }

  private static String finding(Recording recording) {
    int solutions = recording.recorder().solutions();
    boolean complete = recording.stoppedBy() == null;
    if (solutions == 0) {
      return complete ? "There is no solution" : "No solution yet";
    }
    return switch (recording.problem().question().kind()) {
      case FIND -> "A solution is found";
      case COUNT -> quantity(solutions, "solution") + (complete ? " in all" : " so far");
      case UNIQUENESS -> {
        if (solutions > 1) {
          yield "There is more than one solution";
        }
        yield complete ? "The solution is unique" : "A solution is found";
      }
      case MINIMIZE, MAXIMIZE ->
          (complete ? "The best value is " : "The best value so far is ")
              + recording.recorder().best();
    };
  }

  /** Says what cut the search short, or nothing. */
  static String stop(Recording recording) {
    Limit limit = recording.stoppedBy();
    if (limit == null) {
      return "";
    }
    String decisions = quantity(recording.recorder().decisions(), "decision");
    return switch (limit) {
      case NODES ->
          recording.full()
              ? "Recording is capped by size, and stopped there after " + decisions + "."
              : "Recording is capped at " + decisions + ", and stopped there.";
      case TIME -> "The time limit stopped the search.";
      case SOLUTIONS -> "The limit on solutions stopped the search.";
      case CANCELLED, INTERRUPTED -> "The search was interrupted.";
    };
  }
}
