package dev.csp.problems.queens.bitmask.half;

/** A reusable list of half-board words, with its fields open to the hot loops. */
public final class WordList {
  public final long[] array;
  public int size;

  public WordList(int capacity) {
    array = new long[capacity];
  }
}
