package dev.csp.problems.colouring.bound;

import org.jspecify.annotations.Nullable;

/** What some work showed about k colours: a colouring, a lower bound, or nothing. */
@SuppressWarnings("ArrayRecordComponent") // Verdicts are never compared.
public record Verdict(int @Nullable [] colouring, int needed) {
  public static final Verdict OPEN = new Verdict(null, 0);

  public static Verdict coloured(int @Nullable [] colouring) {
    return new Verdict(colouring, 0);
  }

  public static Verdict needs(int colours) {
    return new Verdict(null, colours);
  }

  public boolean settles(int k) {
    return colouring != null || needed > k;
  }
}
