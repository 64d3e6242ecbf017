package dev.csp.benchmarks;

import com.google.common.base.Splitter;
import java.util.List;

/**
 * One measurement, which a child process prints as a line.
 *
 * @param answer a number that all who do the same work must agree on
 * @param peakMegabytes the process's peak resident memory, or 0 if it is not known
 */
record Timing(long answer, double seconds, long peakMegabytes) {
  static Timing parse(String line) {
    List<String> fields = Splitter.on(' ').splitToList(line.strip());
    return new Timing(
        Long.parseLong(fields.get(0)),
        Double.parseDouble(fields.get(1)),
        fields.size() > 2 ? Long.parseLong(fields.get(2)) : 0);
  }

  String toLine() {
    return answer + " " + seconds + " " + peakMegabytes;
  }
}
