package dev.csp.cli;

import static dev.csp.cli.Figures.quantity;

import dev.csp.search.Answer;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Status;
import dev.csp.search.Uniqueness;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** One answer, in both of the forms that it can be printed in: JSON fields, and lines of text. */
final class Reply {
  private final Report report;
  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final List<Supplier<String>> lines = new ArrayList<>();

  Reply(Answer answer) {
    this(answer.status(), answer.report());
  }

  Reply(Status status, Report report) {
    this.report = report;
    fields.put("status", Choices.spelling(status));
  }

  /** Describes a count of things, each of which is a {@code noun}. */
  static Reply counting(Answer answer, Number count, String noun) {
    return new Reply(answer)
        .field("count", count)
        .field("complete", answer.isComplete())
        .line(() -> (answer.isComplete() ? "" : "At least ") + quantity(count, noun) + ".");
  }

  static Reply counting(Count count) {
    return counting(count, count.value(), "solution");
  }

  /** Describes an answer that has no solution to show. */
  static Reply withoutSolution(Answer answer) {
    return new Reply(answer).line(() -> answer.isComplete() ? "No solution." : "No solution yet.");
  }

  /** Adds a JSON field: a string, a number, a Boolean, or a list, array or map of them. */
  Reply field(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  /** Adds text, which is drawn only if it is printed. */
  Reply line(Supplier<String> text) {
    lines.add(text);
    return this;
  }

  /** Adds text above all the rest. */
  Reply heading(Supplier<String> text) {
    lines.add(0, text);
    return this;
  }

  /** Adds whether the solution is the only one, if there is a solution and that is known. */
  Reply uniqueness(Uniqueness.Verdict verdict) {
    return switch (verdict) {
      case UNIQUE -> field("unique", true).line(() -> "The solution is unique.");
      case MULTIPLE -> field("unique", false).line(() -> "There are other solutions.");
      case NONE, UNKNOWN -> this;
    };
  }

  boolean wasStopped() {
    return report.stoppedBy().isPresent();
  }

  Map<String, Object> json() {
    Map<String, Object> json = new LinkedHashMap<>(fields);
    report.stoppedBy().ifPresent(limit -> json.put("stoppedBy", Choices.spelling(limit)));
    json.put("solver", report.solver());
    json.put("statistics", Figures.json(report.statistics()));
    return json;
  }

  List<String> text(boolean withStatistics) {
    List<String> text = new ArrayList<>();
    lines.forEach(line -> text.add(line.get()));
    report.stoppedBy().ifPresent(limit -> text.add(sentence(limit)));
    if (withStatistics) {
      text.add(Figures.text(report));
    }
    return text;
  }

  private static String sentence(Limit limit) {
    return switch (limit) {
      case TIME -> "Stopped by the time limit.";
      case NODES -> "Stopped by the node limit.";
      case SOLUTIONS -> "Stopped by the limit on solutions.";
      case CANCELLED, INTERRUPTED -> "Interrupted.";
    };
  }
}
