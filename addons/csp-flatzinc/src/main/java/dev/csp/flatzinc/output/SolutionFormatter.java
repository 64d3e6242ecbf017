package dev.csp.flatzinc.output;

import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.ParsedModel.Output;
import dev.csp.model.Assignment;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints the output variables, as FlatZinc's solvers do. */
public final class SolutionFormatter {
  private record Line(String opening, boolean isBoolean, List<IntExpr> terms, String closing) {}

  private final List<Line> lines = new ArrayList<>();

  public SolutionFormatter(List<Output> outputs, Function<Expr, IntExpr> termOf) {
    for (Output shown : outputs) {
      boolean isArray = !shown.dimensions().isEmpty();
      StringBuilder opening = new StringBuilder(shown.name()).append(" = ");
      if (isArray) {
        opening.append("array").append(shown.dimensions().size()).append("d(");
        shown
            .dimensions()
            .forEach(indexes -> opening.append(indexes.min + ".." + indexes.max + ", "));
        opening.append('[');
      }
      List<IntExpr> terms = shown.items().stream().map(termOf).toList();
      lines.add(new Line(opening.toString(), shown.isBoolean(), terms, isArray ? "]);\n" : ";\n"));
    }
  }

  /** Returns the terms that are printed. */
  public Stream<IntExpr> terms() {
    return lines.stream().flatMap(line -> line.terms().stream());
  }

  /** Returns a line for each output, with {@code _} for what has no value yet. */
  public String text(Assignment state) {
    StringBuilder text = new StringBuilder();
    for (Line line : lines) {
      text.append(line.opening());
      String separator = "";
      for (IntExpr term : line.terms()) {
        text.append(separator);
        separator = ", ";
        if (!(term instanceof IntVar x
            ? state.isAssigned(x)
            : state.areAssigned(term.variables()))) {
          text.append('_');
        } else if (line.isBoolean()) {
          text.append(term.evaluate(state) == 1);
        } else {
          text.append(term.evaluate(state));
        }
      }
      text.append(line.closing());
    }
    return text.toString();
  }
}
