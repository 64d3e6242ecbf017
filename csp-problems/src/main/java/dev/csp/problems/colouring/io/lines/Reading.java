package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Longs;
import dev.csp.problems.InputException;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.List;

/**
 * A file read line by line in one format. It throws an {@link InputException} as soon as the file
 * does not fit.
 */
public abstract class Reading {
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  final GraphDraft graph;

  /**
   * Whether the file has passed a check that a file in another format would not pass by chance, as
   * when a count is right or a matrix is symmetric.
   */
  boolean confirmed;

  Reading(GraphDraft graph) {
    this.graph = graph;
  }

  abstract void read(GraphLine line);

  /** Checks what can only be told from the whole file. */
  abstract void finish();

  /** Says what this reading makes of the file, for a user who must choose between several. */
  String description() {
    return graph.format();
  }

  /** Rules out this reading, although the format allows the file if the user chooses it. */
  final void unlessChosen(int line, String reason) {
    if (!graph.isChosen()) {
      throw graph.error(line, reason + "; if that is meant, give --format " + graph.format());
    }
  }

  final List<String> fields(GraphLine line, Columns columns) {
    List<String> fields = columns.split(line);
    if (fields == null) {
      throw graph.error(
          line.number(),
          "a quoted name must end on its line, before " + columns.separator() + " or the end");
    }
    return fields;
  }

  /** A number too long to hold is past every limit. */
  final long wholeNumber(GraphLine line, String word) {
    if (word.isEmpty() || !DIGITS.matchesAllOf(word)) {
      throw graph.error(line.number(), "expected a whole number from 0 up, not \"" + word + "\"");
    }
    Long value = Longs.tryParse(word);
    return value == null ? Long.MAX_VALUE : value;
  }

  final void doubtComment(GraphLine line) {
    graph.doubt(
        line.number(),
        line.quoted() + " may be a comment or start with a name",
        "put a blank after a comment's mark, or quotes around a name",
        "skip it");
  }

  final void skipTitle(GraphLine line) {
    graph.checkEncoding(line.number(), line.text());
    graph.warn(line.number(), "skipped " + line.quoted() + " as a title");
  }
}
