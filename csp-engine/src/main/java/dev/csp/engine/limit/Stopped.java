package dev.csp.engine.limit;

import dev.csp.search.Limit;

/** Unwinds a run that has reached a limit, from however deep it is. */
public final class Stopped extends RuntimeException {
  private final Limit limit;

  public Stopped(Limit limit) {
    super(null, null, false, false);
    this.limit = limit;
  }

  public Limit limit() {
    return limit;
  }
}
