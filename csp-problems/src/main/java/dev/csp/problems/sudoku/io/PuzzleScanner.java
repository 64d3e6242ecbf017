package dev.csp.problems.sudoku.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works through a text, and passes on each puzzle or fault as soon as it is certain. */
public abstract class PuzzleScanner {
  /** The ways to lay puzzles out. */
  public enum Format {
    LINES,
    GRID,
    JSON
  }

  /**
   * Openings that only JSON has: a named field, a list of grids or of long strings, or one cell to
   * a line. An array with a line for each row is also a grid in text, and gives the same puzzle.
   */
  private static final Pattern JSON_OPENING =
      Pattern.compile(
          "\\s*+([\\[\\s]*+\\{\\s*\"[^\"]*\"\\s*:|(\\[\\s*){3}(\\d+|null|\".?\"),"
              + "|\\[\\s*\"[^\"]{36,}\"\\s*[,\\]]|\\[[\\[\\s]*+(\\d\\d?|null|\".?\"),\\R)");

  private static final int MAX_OPENING = 1000;

  PuzzleScanner() {}

  /** Reads a little more, and returns false once the text has ended. */
  public abstract boolean advance() throws IOException;

  /** Starts on a text in the format that is given, or else that its name or its opening shows. */
  public static PuzzleScanner open(
      Reader source,
      String name,
      @Nullable Format given,
      PuzzleDecoder decoder,
      Consumer<Parsed> out)
      throws IOException {
    BufferedReader text = new BufferedReader(source);
    skip(text, "\uFEFF");
    skip(text, "```json");
    Format format = given != null ? given : namedBy(name);
    if (format != Format.JSON && (given != null || !opensAsJson(text))) {
      return new TextScanner(text, name, new Passages(given, format, decoder, out));
    }
    try {
      return JsonScanner.of(text, decoder, out);
    } catch (NoClassDefFoundError absent) {
      throw new IllegalStateException(
          "To read JSON, add com.fasterxml.jackson.core:jackson-core to your dependencies", absent);
    }
  }

  private static void skip(BufferedReader text, String prefix) throws IOException {
    text.mark(prefix.length());
    for (int i = 0; i < prefix.length(); i++) {
      if (text.read() != prefix.charAt(i)) {
        text.reset();
        return;
      }
    }
  }

  private static @Nullable Format namedBy(String name) {
    int dot = name.lastIndexOf('.');
    return switch (name.substring(Math.max(dot, 0)).toLowerCase(Locale.ROOT)) {
      case ".sdm" -> Format.LINES;
      case ".sdk" -> Format.GRID;
      case ".json", ".jsonl", ".ndjson" -> Format.JSON;
      default -> null;
    };
  }

  /** Looks no further than it must, since the rest may not have been typed yet. */
  private static boolean opensAsJson(BufferedReader text) throws IOException {
    text.mark(MAX_OPENING);
    StringBuilder opening = new StringBuilder();
    Matcher json = JSON_OPENING.matcher(opening);
    for (int c;
        !json.reset().lookingAt()
            && json.hitEnd()
            && opening.length() < MAX_OPENING - 1
            && (c = text.read()) >= 0; ) {
      opening.append((char) c);
    }
    text.reset();
    return json.reset().lookingAt();
  }
}
