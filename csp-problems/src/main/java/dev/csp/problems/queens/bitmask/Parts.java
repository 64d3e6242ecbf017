package dev.csp.problems.queens.bitmask;

import java.util.function.BooleanSupplier;

/**
 * A count split into independent parts, numbered from 0, whose values add up to the total. The
 * numbering and the values depend on the board alone. Threads may share an instance.
 */
interface Parts {
  /** Returns the number of parts. */
  int size();

  /** Returns the name of the kernel that counts them. */
  String kernel();

  /** Returns a counter for one thread. It polls {@code stop}, which must stay true once true. */
  Counter newCounter(BooleanSupplier stop);

  /** Counts one part after another, reusing its buffers. */
  interface Counter {
    /** Returns the value of a part, or a lower bound on it if told to stop meanwhile. */
    long count(int part);
  }
}
