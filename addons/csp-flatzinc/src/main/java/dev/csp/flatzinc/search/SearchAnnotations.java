package dev.csp.flatzinc.search;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.PredicateCall;
import dev.csp.search.Restarts;
import dev.csp.search.ValueOrder;
import dev.csp.search.VariableOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the annotations of the solve item ask of the search. One that is unknown gives a warning.
 */
public final class SearchAnnotations {
  /** One {@code int_search} or {@code bool_search}. */
  record IntSearch(
      List<DeclaredVariable> variables, VariableOrder variableOrder, ValueOrder valueOrder) {}

  /** Runs must grow, however slowly, for a search to end. */
  private static final int RESTARTS_PER_GROWTH = 16;

  final List<IntSearch> searches = new ArrayList<>();
  final Map<DeclaredVariable, Long> warmStart = new LinkedHashMap<>();
  @Nullable Restarts restarts;

  private final Consumer<String> warnings;

  public SearchAnnotations(List<Expr.Tag> tags, Consumer<String> warnings) {
    this.warnings = warnings;
    tags.forEach(this::read);
  }

  private void read(Expr.Tag tag) {
    PredicateCall call = new PredicateCall(tag.name(), tag.arguments(), tag.place(), null);
    switch (tag.name() + "/" + call.arity()) {
      case "seq_search/1", "warm_start_array/1" ->
          call.array(0).forEach(item -> read(tagIn(call, item)));
      case "int_search/3", "int_search/4", "bool_search/3", "bool_search/4" -> readSearch(call);
      case "warm_start/2" -> readWarmStart(call);
      case "restart_none/0" -> restarts = Restarts.never();
      case "restart_luby/1" -> restarts = Restarts.luby(scale(call, 0));
      case "restart_linear/1" -> restarts = growing(scale(call, 0), scale(call, 0));
      case "restart_constant/1" -> restarts = constant(scale(call, 0));
      case "restart_geometric/2" -> {
        double factor =
            call.arguments().get(0) instanceof Expr.Real real
                ? real.value()
                : (double) call.number(0);
        restarts =
            factor > 1 ? Restarts.geometric(scale(call, 1), factor) : constant(scale(call, 1));
      }
      case "empty_annotation/0" -> {}
      default -> warn(tag, "it is ignored");
    }
  }

  private static int scale(PredicateCall call, int position) {
    return Math.max(1, Ints.saturatedCast(call.number(position)));
  }

  private static Restarts constant(int failures) {
    return growing(failures, 1.0 / RESTARTS_PER_GROWTH);
  }

  private static Restarts growing(int first, double step) {
    return done -> (long) (first + step * (double) done);
  }

  private static Expr.Tag tagIn(PredicateCall call, Expr item) {
    if (item instanceof Expr.Tag tag) {
      return tag;
    }
    throw call.error("it needs an annotation, not " + item.kind());
  }

  private void readSearch(PredicateCall call) {
    List<DeclaredVariable> variables =
        call.scalars(0).stream()
            .filter(DeclaredVariable.class::isInstance)
            .map(DeclaredVariable.class::cast)
            .toList();
    variables.forEach(x -> x.searched = true);
    searches.add(
        new IntSearch(
            variables,
            choice(call, 1, Choices.OF_VARIABLE, "dom_w_deg"),
            choice(call, 2, Choices.OF_VALUE, "indomain_min")));
    if (call.arity() == 4 && !tagIn(call, call.arguments().get(3)).name().equals("complete")) {
      warn(tagIn(call, call.arguments().get(3)), "the search is complete");
    }
  }

  private <T> T choice(PredicateCall call, int position, Map<String, T> known, String otherwise) {
    Expr.Tag tag = tagIn(call, call.arguments().get(position));
    if (!known.containsKey(tag.name())) {
      warn(tag, otherwise + " takes its place");
    }
    return known.getOrDefault(tag.name(), requireNonNull(known.get(otherwise)));
  }

  private void readWarmStart(PredicateCall call) {
    List<Expr> items = call.scalars(0);
    long[] values = call.numbers(1);
    for (int i = 0; i < Math.min(items.size(), values.length); i++) {
      if (items.get(i) instanceof DeclaredVariable x) {
        warmStart.putIfAbsent(x, values[i]);
      }
    }
  }

  private void warn(Expr.Tag tag, String outcome) {
    warnings.accept(tag.place() + ": the annotation " + tag.name() + " is unknown, so " + outcome);
  }
}
