package dev.csp.problems.colouring;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands between the names on a line of an edge list. */
enum Separator {
  TAB("a tab", "\t"),
  SEMICOLON("a semicolon", ";"),
  COMMA("a comma", ","),
  BLANKS("blanks", " \t\u00a0");

  private final String description;
  private final String marks;

  /** A field, quoted or bare, and then a separator or the end. */
  private final Pattern field;

  Separator(String description, String marks) {
    this.description = description;
    this.marks = marks;
    String padding = "[\\h&&[^" + marks + "]]*+";
    String quoted = "\"((?:[^\"]++|\"\")*+)\"";
    String bare = "(?!\")([^" + marks + "]*+)";
    this.field =
        Pattern.compile(padding + "(?:" + quoted + padding + "|" + bare + ")([" + marks + "]|\\z)");
  }

  /** Returns the one that makes a pair of the most lines; of equals, the least likely in a name. */
  static Separator of(List<String> lines) {
    Separator best = BLANKS;
    long most = 0;
    for (Separator candidate : values()) {
      long pairs = lines.stream().filter(candidate::divides).count();
      if (pairs > most) {
        best = candidate;
        most = pairs;
      }
    }
    return best;
  }

  /** Returns whether {@code line} has several fields. Blanks yield to any other separator. */
  boolean divides(String line) {
    if (this == BLANKS && (SEMICOLON.divides(line) || COMMA.divides(line))) {
      return false;
    }
    List<String> fields = split(line);
    return fields != null && fields.size() > 1;
  }

  /** Returns the fields without their quotes and padding, or null if a quote is out of place. */
  @Nullable List<String> split(String line) {
    List<String> fields = new ArrayList<>(2);
    if (line.indexOf('"') < 0) {
      // Most lines have no quotes, and need no pattern.
      for (int start = 0, end = 0; end <= line.length(); end++) {
        if (end == line.length() || marks.indexOf(line.charAt(end)) >= 0) {
          add(line.substring(start, end), fields);
          start = end + 1;
        }
      }
      return fields;
    }
    Matcher matcher = field.matcher(line);
    while (matcher.lookingAt()) {
      String quoted = matcher.group(1);
      add(quoted == null ? matcher.group(2) : quoted.replace("\"\"", "\""), fields);
      if (matcher.group(3).isEmpty()) {
        return fields;
      }
      matcher.region(matcher.end(), line.length());
    }
    return null;
  }

  private void add(String text, List<String> fields) {
    if (this != BLANKS || !text.isEmpty()) {
      fields.add(CharMatcher.whitespace().trimFrom(text));
    }
  }

  @Override
  public String toString() {
    return description;
  }
}
