package dev.csp.examples.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import com.google.common.base.Joiner;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The fields of a nonogram in JSON, of which two list the clues of its rows and its columns. */
record NonogramJson(Map<?, ?> fields, String source) {
  private static final String SUFFIX = "[_ -]?(clues|hints|constraints)?";

  // Teal's solver writes "ver" for the rows, whose clues are listed vertically.
  private static final Pattern ROWS = Pattern.compile("(?i)ver|rows?" + SUFFIX);
  private static final Pattern COLUMNS = Pattern.compile("(?i)hor|col(umn)?s?" + SUFFIX);

  static NonogramJson parse(String text, String source) throws IOException {
    try (JsonParser parser = JSON.std.getStreamingFactory().createParser(text)) {
      Object root = JSON.std.anyFrom(parser);
      if (!(root instanceof Map<?, ?> fields) || parser.nextToken() != null) {
        throw new InputException(source, 0, "expected one JSON object, with rows and columns");
      }
      if (fields.get("content") instanceof List<?> cells
          && !cells.stream().allMatch(Integer.valueOf(0)::equals)) {
        throw new InputException(source, 0, "\"content\" fills in cells, but only clues are read");
      }
      return new NonogramJson(
          fields.get("clues") instanceof Map<?, ?> inner ? inner : fields, source);
    } catch (JsonProcessingException broken) {
      int line = broken.getLocation() == null ? 0 : broken.getLocation().getLineNr();
      String cause = broken.getOriginalMessage().split(" \\(|: (was )?expect|\\R", 2)[0];
      throw new InputException(source, line, "this is not valid JSON: " + cause);
    }
  }

  List<InputLine> rows() {
    return clues(ROWS, "rows");
  }

  List<InputLine> columns() {
    return clues(COLUMNS, "columns");
  }

  /** Returns each clue as the line that a {@code .non} file would have for it. */
  private List<InputLine> clues(Pattern names, String usualName) {
    List<?> lists =
        fields.entrySet().stream()
            .filter(field -> names.matcher(field.getKey().toString()).matches())
            .map(Map.Entry::getValue)
            .filter(value -> value instanceof List<?> list && !list.isEmpty())
            .distinct()
            .toList();
    if (lists.size() != 1) {
      throw new InputException(
          source,
          0,
          "expected one field \"%s\" with a list of clues, such as [[1, 2], [3]], but found %s"
              .formatted(usualName, lists.size()));
    }
    return ((List<?>) lists.get(0))
        .stream()
            .map(
                clue ->
                    clue instanceof List<?> runs
                        ? Joiner.on(' ').useForNull("null").join(runs)
                        : String.valueOf(clue))
            .map(runs -> new InputLine(source, 0, runs))
            .toList();
  }
}
