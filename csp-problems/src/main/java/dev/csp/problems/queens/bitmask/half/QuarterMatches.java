package dev.csp.problems.queens.bitmask.half;

/**
 * Outer quarters, each with the set of inner quarters that suit it, waiting to become halves. A
 * loop over each small set would end in a mispredicted branch, so the sets are expanded together:
 * each round takes one member from every set, and drops the sets that run out.
 */
final class QuarterMatches {
  private static final int CAPACITY = 1024;
  private static final int POOL = 2048;

  /** Words leave their highest bits free, which hold where a match's group is in the pool. */
  private static final int GROUP_SHIFT = 52;

  private final long[] outerWords = new long[CAPACITY];
  private final long[] memberSets = new long[CAPACITY];
  private final long[] pool = new long[POOL];
  private int size;
  private int pooled;
  private int halves;

  /** Returns how many halves are waiting. */
  int halves() {
    return halves;
  }

  /** Returns whether a group of inner quarters and so many matches with it can be added. */
  boolean hasRoomFor(int matches) {
    return size + matches <= CAPACITY && pooled + Long.SIZE <= POOL;
  }

  /** Copies the words of a group, and returns the tag to add to each outer word matched with it. */
  long addGroup(long[] table, int from, int members) {
    System.arraycopy(table, from, pool, pooled, members);
    long tag = (long) pooled << GROUP_SHIFT;
    pooled += members;
    return tag;
  }

  void add(long taggedOuterWord, long members) {
    outerWords[size] = taggedOuterWord;
    memberSets[size] = members;
    size += oneIfAny(members);
    halves += Long.bitCount(members);
  }

  /** Moves every waiting half to a list. */
  void drainTo(WordList list) {
    while (size > 0) {
      int taken = size;
      size = takeOneFromEach(list.array, list.size);
      list.size += taken;
    }
    pooled = 0;
    halves = 0;
  }

  private int takeOneFromEach(long[] words, int start) {
    int left = 0;
    for (int i = 0; i < size; i++) {
      long outer = outerWords[i];
      long members = memberSets[i];
      long inner = pool[(int) (outer >>> GROUP_SHIFT) + Long.numberOfTrailingZeros(members)];
      words[start + i] = (outer | inner) & ((1L << GROUP_SHIFT) - 1);
      members &= members - 1;
      outerWords[left] = outer;
      memberSets[left] = members;
      left += oneIfAny(members);
    }
    return left;
  }

  private static int oneIfAny(long members) {
    return (int) ((members | -members) >>> 63);
  }
}
