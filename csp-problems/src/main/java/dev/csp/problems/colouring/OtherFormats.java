package dev.csp.problems.colouring;

import com.google.common.collect.ImmutableMap;
import dev.csp.problems.colouring.GraphText.Line;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Graph formats that are not read, and that could otherwise pass for edge lists. */
final class OtherFormats {
  private static final ImmutableMap<String, Pattern> OPENINGS =
      ImmutableMap.of(
          "DOT", Pattern.compile("\\h*(strict +)?(di)?graph\\b[^{]*\\{"),
          "GML", Pattern.compile("\\h*graph\\h*(\\[|$)"),
          "JSON", Pattern.compile("\\h*\\[?\\h*\\{\\h*(\"|$)"),
          "Matrix Market", Pattern.compile("%%MatrixMarket"),
          "Pajek", Pattern.compile("(?i)\\*(vertices|network)\\b"),
          "XML", Pattern.compile("\\h*<(\\?xml|graphml|gexf)"));

  private static final Pattern BITS = Pattern.compile("\\h*+(?:[01][\\h,;]++){2}[01][01\\h,;]*+");

  private OtherFormats() {}

  static void refuse(GraphText lines) throws IOException {
    List<Line> start = lines.preview();
    if (start.isEmpty()) {
      return;
    }
    Line first = start.get(0);
    OPENINGS.forEach(
        (format, opening) -> {
          if (opening.matcher(first.text()).lookingAt()) {
            throw refusal(lines, first, format);
          }
        });
    if (start.size() > 2 && start.stream().allMatch(line -> BITS.matcher(line.text()).matches())) {
      throw refusal(lines, first, "an adjacency matrix");
    }
  }

  private static RuntimeException refusal(GraphText lines, Line line, String format) {
    return lines.error(
        line.number(),
        "this looks like "
            + format
            + ", which is not read; give DIMACS, or two names on each line");
  }
}
