package dev.csp.problems.queens.bitmask;

/** A reusable list of half-board words, with its fields open to the hot loops. */
final class Words {
  final long[] array;
  int size;

  Words(int capacity) {
    array = new long[capacity];
  }
}
