package dev.csp.problems.colouring.io.lines;

import com.google.common.base.Ascii;
import java.util.regex.Pattern;

/** A line of a graph file that has something on it. */
record GraphLine(int number, String text) {
  /** A remark, or the line with which a spreadsheet names its separator. */
  private static final Pattern COMMENT = Pattern.compile("\\h*([#%]+|//)(\\h|$)|sep=.$");

  private static final Pattern MARKED = Pattern.compile("\\h*([#%]+|//)");

  boolean isComment() {
    return starts(COMMENT);
  }

  /** Returns whether it starts with a comment's mark, as a comment or a name like #java does. */
  boolean isMarked() {
    return starts(MARKED) || isComment();
  }

  GraphLine withoutMark() {
    return new GraphLine(number, MARKED.matcher(text).replaceFirst(""));
  }

  private boolean starts(Pattern pattern) {
    // Nearly every line starts with a name, which is quicker to tell.
    return (!Character.isLetterOrDigit(text.charAt(0)) || text.startsWith("sep="))
        && pattern.matcher(text).lookingAt();
  }

  /** Returns the start of the text, to show in a message. */
  String quoted() {
    return '"' + Ascii.truncate(text.strip(), 60, "...") + '"';
  }
}
