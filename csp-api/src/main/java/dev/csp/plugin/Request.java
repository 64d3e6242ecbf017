package dev.csp.plugin;

import dev.csp.model.Atom;
import dev.csp.search.Strategy;
import java.util.List;

/**
 * All that a solver has been asked about a model. Solvers implement this; plug-ins only read it.
 */
public interface Request {
  /** Returns the facts that every solution must satisfy, besides the model's constraints. */
  List<Atom> assumptions();

  /** Returns the most solutions that will be read, or {@link Long#MAX_VALUE} if that is unknown. */
  long solutionsWanted();

  /** Returns the parts of the strategy that the user chose. */
  Strategy strategy();

  /**
   * Returns whether the user asked for anything that only the shared search has: a part of a
   * strategy, a node limit, a listener, hints, or solutions distinct on some variables.
   */
  boolean needsSharedSearch();

  /** Returns the most threads that may be used. */
  int threads();

  /** Returns the link back to the solver. */
  Monitor monitor();
}
