package dev.csp.problems.queens.bitmask.join;

import dev.csp.problems.queens.bitmask.half.Half;
import dev.csp.problems.queens.bitmask.half.WordList;
import dev.csp.problems.queens.bitmask.sieve.Sieve;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Counts the pairs of a top and a bottom word that share no bit. Both lists are sorted by their
 * most contested bits, so the bottoms in a block have some of those in common, and whole runs of
 * tops can be passed over. The other tops go through a {@link Sieve} of the block.
 */
final class DisjointPairs {
  /** Loading a block takes about as long as sifting this many tops. */
  private static final long LOAD_COST = 400;

  /** Buckets this many halvings smaller than a block leave a good choice of where to end one. */
  private static final int EXTRA_KEY_BITS = 3;

  private final int wordBits;
  private final Supplier<Sieve> sieves;
  private final BooleanSupplier stop;
  private final RadixBuckets tops;
  private final RadixBuckets bottoms;
  private final long[] run = new long[Sieve.MAX_TOPS];

  /** For each key, how many tops have none of its bits. */
  private final int[] topsAvoiding = new int[1 << RadixBuckets.MAX_KEY_BITS];

  private Sieve sieve;
  private long[] block;
  private WordList tiedTops = new WordList(0);
  private int keyBits;

  DisjointPairs(int wordBits, int capacity, Supplier<Sieve> sieves, BooleanSupplier stop) {
    this.wordBits = wordBits;
    this.sieves = sieves;
    sieve = sieves.get();
    this.stop = stop;
    tops = new RadixBuckets(capacity);
    bottoms = new RadixBuckets(capacity);
    block = new long[sieve.capacity()];
  }

  /** Sets the tops that later counts pair with. */
  void setTops(WordList below, WordList tied) {
    sieve = sieves.get();
    if (block.length != sieve.capacity()) {
      block = new long[sieve.capacity()];
    }
    int blocks = below.size / sieve.capacity();
    int wanted = Integer.SIZE - Integer.numberOfLeadingZeros(blocks) + EXTRA_KEY_BITS;
    keyBits = Math.min(wanted, Math.min(wordBits, RadixBuckets.MAX_KEY_BITS));
    tops.fill(below, wordBits - keyBits, keyBits);
    tiedTops = tied;

    int keys = 1 << keyBits;
    for (int key = 0; key < keys; key++) {
      topsAvoiding[key ^ (keys - 1)] = tops.starts[key + 1] - tops.starts[key];
    }
    for (int bit = 1; bit < keys; bit <<= 1) {
      for (int key = bit; key < keys; key = (key + 1) | bit) {
        topsAvoiding[key ^ bit] += topsAvoiding[key];
      }
    }
  }

  /**
   * Counts the pairs with these halves as bottoms, which flips them in place. A pair counts for
   * {@code tiedWeight} if its top is tied, and for {@code weight} otherwise.
   */
  long count(WordList halves, int weight, int tiedWeight) {
    if (halves.size == 0) {
      return 0;
    }
    for (int i = 0; i < halves.size; i++) {
      halves.array[i] = Half.flip(halves.array[i]);
    }
    bottoms.fill(halves, wordBits - keyBits, keyBits);
    long pairs = 0;
    int size = 0;
    int common = -1;
    int room = 0;
    int keys = 1 << keyBits;
    for (int step = 0; step < keys; step++) {
      int key = gray(step);
      int end = bottoms.starts[key + 1];
      for (int next = bottoms.starts[key]; next < end; ) {
        if (size == 0) {
          room = bestBlockSize(step, end - next);
        }
        int taken = Math.min(end - next, room - size);
        System.arraycopy(bottoms.words, next, block, size, taken);
        next += taken;
        size += taken;
        common &= key;
        if (size == room) {
          if (stop.getAsBoolean()) {
            return pairs;
          }
          sieve.load(block, size);
          pairs += weight * siftTopsAvoiding(common) + tiedWeight * siftTiedTops();
          size = 0;
          common = -1;
        }
      }
    }
    return pairs;
  }

  /** In this order neighbouring keys differ in one bit, so a block keeps more bits in common. */
  private static int gray(int step) {
    return step ^ step >>> 1;
  }

  /** Returns the block size, from here on, that has the least work for each bottom. */
  private int bestBlockSize(int step, int leftInBucket) {
    int common = gray(step);
    int size = Math.min(leftInBucket, block.length);
    int bestSize = size;
    long bestCost = LOAD_COST + topsAvoiding[common];
    while (size < block.length && ++step < 1 << keyBits) {
      int key = gray(step);
      int added = bottoms.starts[key + 1] - bottoms.starts[key];
      if (added > 0) {
        common &= key;
        size = Math.min(size + added, block.length);
        long cost = LOAD_COST + topsAvoiding[common];
        if (cost * bestSize <= bestCost * size) {
          bestSize = size;
          bestCost = cost;
        }
      }
    }
    return bestSize;
  }

  private long siftTopsAvoiding(int common) {
    // Keys that differ only below the lowest common bit lie side by side.
    int span = Integer.lowestOneBit(common | 1 << keyBits);
    int varying = ((1 << keyBits) - 1) & ~common & -span;
    long pairs = 0;
    int size = 0;
    int key = 0;
    do {
      int end = tops.starts[key + span];
      for (int next = tops.starts[key]; next < end; ) {
        int taken = Math.min(end - next, Sieve.MAX_TOPS - size);
        System.arraycopy(tops.words, next, run, size, taken);
        next += taken;
        size += taken;
        if (size == Sieve.MAX_TOPS) {
          pairs += siftRun(size);
          size = 0;
        }
      }
      key = (key - varying) & varying;
    } while (key != 0);
    return pairs + siftRun(size);
  }

  private long siftTiedTops() {
    long pairs = 0;
    for (int next = 0; next < tiedTops.size; next += Sieve.MAX_TOPS) {
      int size = Math.min(tiedTops.size - next, Sieve.MAX_TOPS);
      System.arraycopy(tiedTops.array, next, run, 0, size);
      pairs += siftRun(size);
    }
    return pairs;
  }

  private long siftRun(int size) {
    while (size % Sieve.STRIDE != 0) {
      run[size++] = Sieve.CLASHES_WITH_ALL;
    }
    return size == 0 || stop.getAsBoolean() ? 0 : sieve.sift(run, size);
  }
}
