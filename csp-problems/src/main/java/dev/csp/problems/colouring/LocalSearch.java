package dev.csp.problems.colouring;

import org.jspecify.annotations.Nullable;

/** A hunt for a colouring with a fixed number of colours, which can pause but never ends. */
interface LocalSearch {
  /** Carries on, and returns a proper colouring if it meets one before the slice is over. */
  int @Nullable [] resume(Slice slice);
}
