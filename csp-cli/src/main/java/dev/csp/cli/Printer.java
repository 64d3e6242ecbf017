package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.csp.problems.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints a command's replies as text or as JSON, and works out the exit code from them. */
final class Printer {
  private final Terminal terminal;
  private final Progress progress;
  private final @Nullable JsonLines json;
  private final boolean withStatistics;
  private boolean gapIsDue;
  private boolean stopped;
  private boolean invalid;

  Printer(Terminal terminal, Progress progress, boolean asJson, boolean withStatistics) {
    this.terminal = terminal;
    this.progress = progress;
    this.json = asJson ? new JsonLines(terminal.out()) : null;
    this.withStatistics = withStatistics;
  }

  void print(Reply reply) {
    progress.clear();
    stopped |= reply.wasStopped();
    if (json != null) {
      json.print(reply.json());
    } else {
      printParagraph(reply.text(withStatistics));
    }
  }

  /** Prints something that is not the answer to a search. */
  void print(Map<String, ?> object, String line) {
    if (json != null) {
      json.print(object);
    } else {
      write(line);
    }
  }

  /** Reports one bad item in a file, whose other items are still answered. */
  void invalid(Map<String, ?> object, String message) {
    invalid = true;
    if (json != null) {
      json.print(object);
    }
    terminal.complain(message);
  }

  /** Reports one puzzle that could not be read. */
  void invalid(InputException error) {
    String message = String.valueOf(error.getMessage());
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("status", "invalid");
    fields.put("error", message);
    error.line().ifPresent(line -> fields.put("line", line));
    invalid(fields, message);
  }

  /** Records that some of the input went unanswered. */
  void stoppedEarly() {
    stopped = true;
  }

  int exitCode() {
    if (invalid) {
      return ExitCode.BAD_INPUT;
    }
    return stopped ? ExitCode.STOPPED : ExitCode.ANSWERED;
  }

  /** An empty line follows a reply of several lines, if another comes after it. */
  private void printParagraph(List<String> lines) {
    String text = String.join("\n", lines);
    write(gapIsDue ? "\n" + text : text);
    gapIsDue = text.indexOf('\n') >= 0;
  }

  private void write(String line) {
    byte[] bytes = (line + "\n").getBytes(UTF_8);
    terminal.out().write(bytes, 0, bytes.length);
  }
}
