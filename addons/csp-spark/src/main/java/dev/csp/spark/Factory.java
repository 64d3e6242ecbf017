package dev.csp.spark;

import java.io.Serializable;

/**
 * Builds a problem or a solver wherever one is needed: on the driver, and in tasks. It must build
 * the same each time, and whatever it captures must be serialisable.
 *
 * @param <T> what it builds
 */
@FunctionalInterface
public interface Factory<T> extends Serializable {
  /** Returns a new one. Several threads may call this at once. */
  T create();
}
