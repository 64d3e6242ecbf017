package dev.csp.engine.run;

import dev.csp.engine.compile.ModelCompiler;
import dev.csp.engine.flat.FlatModel;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.propagation.CustomPropagation;
import dev.csp.engine.propagation.FullPropagation;
import dev.csp.engine.propagation.PropagationEngine;
import dev.csp.engine.propagation.TextbookPropagation;
import dev.csp.engine.search.SearchView;
import dev.csp.model.IntExpr;
import dev.csp.model.Model;
import dev.csp.search.InferenceListener;
import dev.csp.search.Propagation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model compiled and propagated once, to serve one search after another. */
final class CompiledModel {
  final Propagation level;
  final PropagationEngine inference;
  final SearchView view;
  final boolean alive;

  /** Every search is charged for these, so that its figures do not depend on what ran before. */
  final long rootPropagations;

  CompiledModel(
      Model original,
      Propagation level,
      @Nullable IntExpr cost,
      Meter meter,
      List<InferenceListener> listeners) {
    this.level = level;
    Model model = original;
    if (cost != null && cost.isPartial()) {
      model = original.copy();
      model.add("the objective is defined", cost.eq(cost));
    }
    if (level.equals(Propagation.BACKTRACKING) || level.equals(Propagation.FORWARD_CHECKING)) {
      boolean forwardChecking = level.equals(Propagation.FORWARD_CHECKING);
      this.inference = new TextbookPropagation(model, forwardChecking, cost, meter, listeners);
    } else {
      FullPropagation full =
          ModelCompiler.compile(FlatModel.of(model, cost, meter), meter, listeners);
      this.inference =
          level.equals(Propagation.FULL)
              ? full
              : new CustomPropagation(full, level, model.variables());
    }
    this.view = new SearchView(model, inference);
    this.alive = inference.start();
    this.rootPropagations = inference.propagations();
  }
}
