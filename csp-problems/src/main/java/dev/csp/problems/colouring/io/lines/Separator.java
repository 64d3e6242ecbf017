package dev.csp.problems.colouring.io.lines;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/** What stands between the names on a line. The least likely in a name is first. */
enum Separator {
  TAB("a tab", '\t'),
  BAR("a bar", '|'),
  SEMICOLON("a semicolon", ';'),
  COMMA("a comma", ','),
  /** Its spellings are turned into tabs. */
  ARROW("a dash or an arrow", '\t'),
  BLANKS("blanks", ' '),
  HYPHEN("a hyphen", '-');

  static final Pattern ARROWS = Pattern.compile("<?-{1,2}>|--|[→↔]|\\h[-–—]\\h");
  private static final Pattern QUOTED = Pattern.compile("(?<![\\p{L}\\d])\"(?:[^\"]++|\"\")*+\"");
  private static final CharMatcher SPACE = CharMatcher.whitespace();
  private static final CharMatcher SPACE_BUT_TAB = SPACE.and(CharMatcher.isNot('\t'));

  private final String description;
  private final char mark;

  @SuppressWarnings("ImmutableEnumChecker") // It is immutable, but not marked so.
  private final CSVFormat format;

  Separator(String description, char mark) {
    this.description = description;
    this.mark = mark;
    this.format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(mark)
            .setIgnoreSurroundingSpaces(true)
            .setTrim(true)
            .get();
  }

  /** Returns the one that makes a pair of the most lines; of equals, the first. */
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

  /** Returns whether this splits {@code line}. The last three yield to those before them. */
  boolean divides(String line) {
    String masked = mask(line);
    if (compareTo(ARROW) >= 0) {
      for (Separator other : values()) {
        boolean isBlank = this == BLANKS && other == TAB;
        if (other.compareTo(this) < 0 && !isBlank && other.splits(masked)) {
          return false;
        }
      }
    }
    return splits(masked);
  }

  /** Returns {@code line} with a letter in place of each character that is in quotes. */
  static String mask(String line) {
    return line.indexOf('"') < 0
        ? line
        : QUOTED.matcher(line).replaceAll(quoted -> "x".repeat(quoted.group().length()));
  }

  boolean isMarkedBy(String text) {
    return text.equals(Character.toString(mark));
  }

  /** Returns whether {@code line} has several fields. */
  boolean splits(String line) {
    if (this == ARROW && !ARROWS.matcher(line).find()) {
      return false;
    }
    List<String> fields = split(line);
    return fields != null && fields.size() > 1;
  }

  /** Returns the fields without their quotes and padding, or null if a quote is out of place. */
  @Nullable List<String> split(String line) {
    String text =
        switch (this) {
          case BAR -> CharMatcher.is('|').trimFrom(line.strip());
          case ARROW -> ARROWS.matcher(line).replaceAll("\t");
          case BLANKS -> SPACE.trimAndCollapseFrom(line, ' ');
          default -> line;
        };
    // Most lines have no quotes, and a parser takes much longer to make than they do to split.
    return text.indexOf('"') < 0
        ? splitPlain(text)
        : splitQuoted(SPACE_BUT_TAB.replaceFrom(text, ' '));
  }

  private List<String> splitPlain(String text) {
    List<String> fields = new ArrayList<>(3);
    int start = 0;
    for (int end; (end = text.indexOf(mark, start)) >= 0; start = end + 1) {
      fields.add(SPACE.trimFrom(text.substring(start, end)));
    }
    fields.add(SPACE.trimFrom(text.substring(start)));
    return fields;
  }

  private @Nullable List<String> splitQuoted(String text) {
    try (CSVParser parser = CSVParser.parse(text, format)) {
      return parser.iterator().next().toList();
    } catch (IOException | UncheckedIOException misplacedQuote) {
      return null;
    }
  }

  @Override
  public String toString() {
    return description;
  }
}
