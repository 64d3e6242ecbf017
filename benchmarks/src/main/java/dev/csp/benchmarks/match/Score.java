package dev.csp.benchmarks.match;

import com.google.common.base.Splitter;
import java.util.List;

/** A timed outcome, which a child process prints as a line. */
public record Score(Bounds answer, long failures, double seconds) {
  static Score parse(String line) {
    List<String> fields = Splitter.on(' ').splitToList(line);
    return new Score(
        new Bounds(Long.parseLong(fields.get(0)), Long.parseLong(fields.get(1))),
        Long.parseLong(fields.get(2)),
        Double.parseDouble(fields.get(3)));
  }

  String toLine() {
    return answer.least() + " " + answer.most() + " " + failures + " " + seconds;
  }
}
