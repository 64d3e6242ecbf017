package dev.csp.benchmarks.differential;

import com.google.common.collect.Lists;
import dev.csp.model.IntExpr;
import java.util.List;
import java.util.function.Function;
import org.chocosolver.solver.variables.IntVar;

/** An expression, and how to give Choco a variable with the same value. */
record PairedExpression(IntExpr ours, Function<ChocoTranslation, IntVar> theirs) {
  static List<IntExpr> ours(List<PairedExpression> terms) {
    return Lists.transform(terms, PairedExpression::ours);
  }
}
