package dev.csp.constraints;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Term;
import java.util.List;

/** What the constraints over lists of terms have in common. */
final class Terms {
  private Terms() {}

  static ImmutableList<IntExpr> encode(List<? extends Term<?>> terms) {
    ImmutableList.Builder<IntExpr> encoded = ImmutableList.builderWithExpectedSize(terms.size());
    for (Term<?> term : terms) {
      encoded.add(term.encoded());
    }
    return encoded.build();
  }

  static ImmutableList<IntVar> variables(List<? extends IntExpr> terms) {
    ImmutableList.Builder<IntVar> variables = ImmutableList.builderWithExpectedSize(terms.size());
    for (IntExpr term : terms) {
      if (term instanceof IntVar variable) {
        variables.add(variable);
      } else {
        variables.addAll(term.variables());
      }
    }
    return variables.build();
  }

  /** Returns text such as {@code name(x, y)}. */
  static String call(String name, List<?> arguments) {
    return name + "(" + Joiner.on(", ").join(arguments) + ")";
  }
}
