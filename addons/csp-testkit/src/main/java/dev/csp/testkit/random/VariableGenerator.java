package dev.csp.testkit.random;

import static dev.csp.model.Domain.MAX_VALUE;
import static dev.csp.model.Domain.MIN_VALUE;

import dev.csp.model.BoolVar;
import dev.csp.model.Domain;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the variables and terms of one case. */
public final class VariableGenerator {
  /** How far a domain reaches beyond its core: each suits another of the store's forms. */
  private static final List<Integer> MARGINS = List.of(0, 0, 0, 0, 0, 0, 0, 0, 70, 1_000_000_000);

  private static final int WIDEST_CORE_WITH_MARGIN = 128;
  private static final int ONE_IN = 3;

  public final Model model = new Model();
  public final ValuePool pool;

  /** The few values of each variable that the search visits. */
  public final List<Domain> cores = new ArrayList<>();

  /** Whether there is no repeat and no expression, so that a claimed strength applies. */
  public boolean plain = true;

  private final RandomChoices choices;
  private final boolean repeats;
  private final boolean expressions;
  private final int margin;

  public VariableGenerator(RandomChoices choices) {
    this.choices = choices;
    this.pool = choices.setting(ValuePool.WEIGHTED);
    this.repeats = choices.setting(4) == 3;
    this.expressions = choices.setting(4) == 3;
    this.margin = choices.setting(MARGINS);
  }

  public BoolVar bool() {
    return repeat(BoolVar.class, 0, 1).orElseGet(() -> newBool(nextName()));
  }

  public BoolVar newBool(String name) {
    cores.add(Domain.range(0, 1));
    return model.boolVar(name);
  }

  public IntVar variable(int min, int max) {
    return repeat(IntVar.class, min, max).orElseGet(() -> newVariable(min, max));
  }

  public <T> Var<T> symbolic(List<T> values) {
    List<T> some = positionsAmong(values.size()).mapToObj(values::get).toList();
    Var<T> variable = model.variable(nextName(), some);
    cores.add(variable.encoded().domain());
    return variable;
  }

  public IntExpr term(int min, int max) {
    int form = choices.setting(8);
    if (form == 1) {
      return Expressions.constant(core(min, max).min());
    }
    if (!expressions || form < 3) {
      return variable(min, max);
    }
    plain = false;
    IntExpr term =
        switch (form) {
          case 3 -> variable(legal(min - 1L), legal(max - 1L)).plus(1);
          case 4 -> variable(legal(-(long) max), legal(-(long) min)).negate();
          case 5 -> variable(min / 2, max / 2).times(2);
          case 6 -> variable(min, legal(Math.max(min, max - 1L))).plus(variable(0, 1));
          default -> variable(min, max).div(variable(0, 1));
        };
    return term.lowerBound() >= min && term.upperBound() <= max ? term : variable(min, max);
  }

  private <V extends IntVar> Optional<V> repeat(Class<V> type, int min, int max) {
    if (!repeats || choices.setting(ONE_IN) != ONE_IN - 1) {
      return Optional.empty();
    }
    List<IntVar> fitting =
        model.variables().stream()
            .filter(x -> type.isInstance(x) && x.lowerBound() >= min && x.upperBound() <= max)
            .toList();
    if (fitting.isEmpty()) {
      return Optional.empty();
    }
    plain = false;
    return Optional.of(type.cast(choices.setting(fitting)));
  }

  private IntVar newVariable(int min, int max) {
    Domain core = core(min, max);
    cores.add(core);
    if (margin == 0 || (long) core.max() - core.min() > WIDEST_CORE_WITH_MARGIN) {
      return model.intVar(nextName(), core);
    }
    int low = legal(Math.max(min, (long) core.min() - margin));
    int high = legal(Math.min(max, (long) core.max() + margin));
    int[] holes = IntStream.range(core.min(), core.max()).filter(v -> !core.contains(v)).toArray();
    return model.intVar(nextName(), Domain.range(low, high).without(holes));
  }

  private Domain core(int min, int max) {
    int[] values = pool.within(legal(min), legal(max));
    return Domain.of(positionsAmong(values.length).map(i -> values[i]).toArray());
  }

  private IntStream positionsAmong(int count) {
    return choices.picks().stream().mapToInt(pick -> pick % count).distinct().sorted();
  }

  private String nextName() {
    int index = model.variables().size();
    return index < 26 ? Character.toString('a' + index) : "x" + index;
  }

  private static int legal(long value) {
    return (int) Math.max(MIN_VALUE, Math.min(MAX_VALUE, value));
  }
}
