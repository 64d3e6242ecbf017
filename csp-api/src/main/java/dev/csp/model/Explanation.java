package dev.csp.model;

/**
 * Some domains in which a {@link Propagator} is asked why its constraint cannot hold, and the facts
 * about them that it cites in reply. It is valid only during {@link Propagator#explain}.
 */
public interface Explanation extends DomainView {
  /**
   * Cites a fact.
   *
   * @throws IllegalArgumentException if these domains do not make it true
   */
  void cite(Atom fact);

  /** Cites everything that is known about {@code variable}. */
  void citeDomain(IntVar variable);
}
