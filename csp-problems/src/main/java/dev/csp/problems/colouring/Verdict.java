package dev.csp.problems.colouring;

import org.jspecify.annotations.Nullable;

/** What some work showed about k colours: a colouring, a lower bound, or nothing. */
@SuppressWarnings("ArrayRecordComponent") // Verdicts are never compared.
record Verdict(int @Nullable [] colouring, int needed) {
  static final Verdict OPEN = new Verdict(null, 0);

  static Verdict coloured(int @Nullable [] colouring) {
    return new Verdict(colouring, 0);
  }

  static Verdict needs(int colours) {
    return new Verdict(null, colours);
  }

  boolean settles(int k) {
    return colouring != null || needed > k;
  }
}
