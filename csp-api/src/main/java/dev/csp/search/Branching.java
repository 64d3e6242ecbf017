package dev.csp.search;

/** How a chosen variable {@code x} and value {@code v} divide the search. */
public enum Branching {
  /** Tries {@code x = v}, then {@code x != v}, and chooses a variable afresh after each. */
  BINARY,
  /** Tries {@code x = v} for each value in turn, as textbooks do. */
  EACH_VALUE,
  /** Cuts the range of {@code x} in two, and tries first the half that holds {@code v}. */
  SPLIT
}
