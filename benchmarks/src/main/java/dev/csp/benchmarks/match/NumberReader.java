package dev.csp.benchmarks.match;

import java.util.List;
import java.util.regex.Pattern;

/** Reads the peers' input, which shares no code with the readers that it is raced against. */
public final class NumberReader {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");

  private NumberReader() {}

  /** Returns the integers in some text, whatever stands between them. */
  public static List<Integer> in(String text) {
    return NUMBER.matcher(text).results().map(match -> Integer.valueOf(match.group())).toList();
  }
}
