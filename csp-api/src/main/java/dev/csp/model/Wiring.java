package dev.csp.model;

/** How a {@link Propagator} connects to a solver. It is valid only during {@code attach}. */
public interface Wiring {
  /** A change to a domain. Being left with one value counts as every kind of change. */
  enum Event {
    /** One value is left. */
    FIXED,
    /** The smallest value has gone. */
    MIN,
    /** The largest value has gone. */
    MAX,
    /** The smallest or the largest value has gone. */
    BOUNDS,
    /** Any value has gone. */
    ANY
  }

  /** How long a propagator takes. Cheaper ones run first. */
  enum Cost {
    /** A few steps. */
    CONSTANT,
    /** One pass over its scope. */
    LINEAR,
    /** Anything slower. */
    EXPENSIVE
  }

  /** A number that goes back to its earlier value when the search backtracks. */
  interface Reversible {
    /** Returns the current value. */
    long get();

    /** Changes the value until the search leaves the current branch. */
    void set(long value);
  }

  /** Wakes the propagator when {@code event} happens to {@code variable}. */
  void watch(IntVar variable, Event event);

  /** States the cost of one run. The default is {@link Cost#LINEAR}. */
  void cost(Cost cost);

  /**
   * Promises that a second run straight after the first would remove nothing, so that the
   * propagator is not woken by its own changes.
   */
  void idempotent();

  /** Returns a new reversible number. */
  Reversible reversible(long initialValue);
}
