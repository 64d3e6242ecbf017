package dev.csp.examples;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.csp.model.Grid;
import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the words for a {@link Crossword}, one to a line, and any grid drawn above them. */
final class WordFile {
  private static final int MAX_SIDE = 30;
  private static final Splitter FIELDS =
      Splitter.on(CharMatcher.anyOf(",;|\t\"")).trimResults().omitEmptyStrings();

  /** Matches a row with only dots and blocks, or with some of those and letters in capitals. */
  private static final Pattern ROW = Pattern.compile("[.#\\p{Lu}]+");

  private WordFile() {}

  static Problem read(Reader text, String source) throws IOException {
    Lines lines = Lines.read(text, source);
    Grid<Character> pattern = Crossword.PATTERN;
    Set<String> words = new LinkedHashSet<>();
    for (Line line; (line = lines.next()) != null; ) {
      line.checkEncoding();
      if (line.keyword().equals("grid:")) {
        pattern = pattern(line, lines.takeWhile(row -> !row.isBlank()));
        continue;
      }
      // Scores, phrases and words with punctuation are left out.
      FIELDS
          .splitToStream(line.text().toUpperCase(Locale.ROOT))
          .filter(word -> word.chars().allMatch(Character::isLetter))
          .forEach(words::add);
    }
    if (words.isEmpty()) {
      throw lines.error("expected a word on each line, but found none");
    }
    return Crossword.problem(pattern, words);
  }

  private static Grid<Character> pattern(Line heading, List<Line> lines) {
    List<List<Character>> rows = new ArrayList<>();
    for (Line line : lines) {
      String row = String.join("", line.words()).toUpperCase(Locale.ROOT);
      if (lines.size() > MAX_SIDE || row.length() > MAX_SIDE) {
        throw line.error(
            "a grid is at most %s by %s, and a blank line ends it", MAX_SIDE, MAX_SIDE);
      }
      int width = rows.isEmpty() ? row.length() : rows.get(0).size();
      if (row.length() != width || !ROW.matcher(row).matches()) {
        throw line.error("expected %s dots, letters or #, or a blank line to end the grid", width);
      }
      rows.add(Lists.charactersOf(row));
    }
    if (rows.isEmpty()) {
      throw heading.error("expected the rows of the grid straight after this line");
    }
    return Grid.copyOf(rows);
  }
}
