package dev.csp.benchmarks.differential;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * A Choco model under construction. Choco has no undefined terms, so each partial term is given a
 * harmless value where it is undefined, and a condition that the nearest constraint must also meet.
 */
final class ChocoTranslation {
  final Model model = new Model(SettingsBuilder.prod());
  final IntVar[] variables;
  private List<BoolVar> conditions = new ArrayList<>();

  private int reifications;

  ChocoTranslation(List<int[]> domains) {
    variables = domains.stream().map(model::intVar).toArray(IntVar[]::new);
  }

  IntVar value(PairedExpression term) {
    return term.theirs().apply(this);
  }

  /** Returns copies, since many of Choco's filters go wrong if a variable appears twice. */
  IntVar[] values(List<PairedExpression> terms) {
    return terms.stream().map(term -> copy(value(term))).toArray(IntVar[]::new);
  }

  void post(PairedConstraint rule) {
    rule.theirs().apply(this).post();
    conditions.forEach(condition -> model.arithm(condition, "=", 1).post());
    conditions.clear();
  }

  BoolVar truth(PairedConstraint rule) {
    List<BoolVar> needed = new ArrayList<>();
    reifications++;
    BoolVar holds = noting(needed, () -> rule.theirs().apply(this)).reify();
    reifications--;
    needed.add(holds);
    return needed.size() == 1 ? holds : model.and(needed.toArray(BoolVar[]::new)).reify();
  }

  /** Returns whether the constraint being built may turn out false. */
  boolean isReifying() {
    return reifications > 0;
  }

  IntVar[] truths(List<PairedConstraint> rules) {
    Set<IntVar> seen = new HashSet<>();
    return rules.stream()
        .map(this::truth)
        .map(it -> seen.add(it) ? it : copy(it))
        .toArray(IntVar[]::new);
  }

  /** Returns a new variable of this range, once its definition has been posted. */
  IntVar define(int least, int most, Function<IntVar, Constraint> definition) {
    IntVar result = model.intVar(least, most, false);
    definition.apply(result).post();
    return result;
  }

  IntVar copy(IntVar x) {
    return define(x.getLB(), x.getUB(), copy -> model.arithm(copy, "=", x));
  }

  /** Returns {@code x} where the condition holds, and is undefined elsewhere. */
  IntVar provided(Constraint condition, IntVar x, int harmless) {
    BoolVar holds = condition.reify();
    conditions.add(holds);
    return choose(holds, model.intVar(harmless), x);
  }

  /** Returns {@code x} where it is from 0 to {@code count - 1}, and is undefined elsewhere. */
  IntVar index(IntVar x, int count) {
    if (x.getLB() >= 0 && x.getUB() < count) {
      return x;
    }
    IntVar safe = provided(model.member(x, 0, count - 1), x, 0);
    return define(0, count - 1, index -> model.arithm(index, "=", safe));
  }

  IntVar[] indices(List<PairedExpression> terms, int count) {
    return Stream.of(values(terms)).map(x -> index(x, count)).toArray(IntVar[]::new);
  }

  IntVar[] naturals(List<PairedExpression> terms) {
    return Stream.of(values(terms))
        .map(x -> index(x, Math.max(x.getUB(), 0) + 1))
        .toArray(IntVar[]::new);
  }

  /** Returns the entry at a valid index. Only that entry need be defined. */
  IntVar element(List<PairedExpression> entries, IntVar index) {
    IntVar[] values = new IntVar[entries.size()];
    for (int i = 0; i < values.length; i++) {
      PairedExpression entry = entries.get(i);
      List<BoolVar> needed = new ArrayList<>();
      values[i] = noting(needed, () -> copy(value(entry)));
      for (BoolVar condition : needed) {
        conditions.add(
            model.or(model.arithm(index, "!=", i), model.arithm(condition, "=", 1)).reify());
      }
    }
    return choose(index, values);
  }

  /** Returns a size that none of these variables can exceed. */
  static int magnitude(IntVar... xs) {
    return Stream.of(xs).mapToInt(x -> Math.max(-x.getLB(), x.getUB())).max().orElseThrow();
  }

  IntVar choose(IntVar index, IntVar... entries) {
    int least = Stream.of(entries).mapToInt(IntVar::getLB).min().orElseThrow();
    int most = Stream.of(entries).mapToInt(IntVar::getUB).max().orElseThrow();
    return define(least, most, result -> model.element(result, entries, copy(index), 0));
  }

  /** Builds something, and collects its conditions instead of passing them on. */
  private <T> T noting(List<BoolVar> needed, Supplier<T> builder) {
    List<BoolVar> outer = conditions;
    conditions = needed;
    T built = builder.get();
    conditions = outer;
    return built;
  }
}
