package dev.csp.engine.incremental;

import dev.csp.engine.branch.SearchView;
import dev.csp.engine.learning.Learner;
import dev.csp.engine.propagation.FullPropagation;
import dev.csp.engine.propagation.PropagationEngine;
import dev.csp.engine.search.DepthFirstSearch;
import dev.csp.model.Model;
import dev.csp.search.Propagation;
import org.jspecify.annotations.Nullable;

/** A model that is compiled once, to serve one search after another. */
final class CompiledModel {
  private enum Root {
    /** Propagation has not begun, or a limit has cut it short. */
    UNSETTLED,
    ALIVE,
    FAILED
  }

  final PropagationEngine engine;
  final SearchView view;
  final Propagation level;
  final boolean keepsNogoods;

  /** Every search is charged for these, so that its figures do not depend on what ran before. */
  private long rootPropagations = -1;

  private Root root = Root.UNSETTLED;

  CompiledModel(Model model, PropagationEngine engine, Propagation level, boolean keepsNogoods) {
    this.engine = engine;
    this.view = new SearchView(model, engine);
    this.level = level;
    this.keepsNogoods = keepsNogoods;
  }

  /** Propagates the root if that is still to do, and returns whether it may have a solution. */
  boolean settleRoot() {
    if (root == Root.UNSETTLED) {
      root = engine.start() ? Root.ALIVE : Root.FAILED;
      if (rootPropagations < 0) {
        rootPropagations = engine.propagations();
        engine.store().forgetLog();
      }
    }
    return root == Root.ALIVE;
  }

  /** Returns the propagations that earlier searches have made above the root. */
  long earlierPropagations() {
    return rootPropagations < 0 ? 0 : engine.propagations() - rootPropagations;
  }

  /** Undoes {@code search}, if one began, and returns whether this is fit to serve another. */
  boolean recover(@Nullable DepthFirstSearch search) {
    // A tracer must report the root to each search, so its model serves only one.
    if (engine.store().meter().hasBrokenStep() || engine.tracer() != null) {
      return false;
    }
    if (search == null) {
      engine.endSearch();
      return true;
    }
    boolean endedAtRoot = engine.store().level() == 0;
    if (!search.finish()) {
      root = Root.FAILED;
    } else if (endedAtRoot && root == Root.ALIVE) {
      root = Root.UNSETTLED;
    }
    return true;
  }

  @Nullable Learner learner() {
    return engine instanceof FullPropagation full ? full.learner() : null;
  }
}
