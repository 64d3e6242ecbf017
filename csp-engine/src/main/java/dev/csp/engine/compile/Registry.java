package dev.csp.engine.compile;

import dev.csp.constraints.AllDifferent;
import dev.csp.engine.filter.SupportSearch;
import dev.csp.engine.filter.TestWhenFixed;
import dev.csp.engine.filter.Trial;
import dev.csp.engine.filter.UserFilter;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.Propagator;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Pairs each built-in constraint with its filters. Any other brings its own, or has its test. */
final class Registry {
  private static final Map<Class<?>, BiConsumer<Constraint, Network>> BUILT_IN =
      Map.ofEntries(
          entry(Comparison.class, Comparisons::install),
          entry(AllDifferent.class, AllDifferents::install));

  private Registry() {}

  private static <C extends Constraint> Map.Entry<Class<?>, BiConsumer<Constraint, Network>> entry(
      Class<C> type, BiConsumer<C, Network> installer) {
    return Map.entry(
        type, (constraint, network) -> installer.accept(type.cast(constraint), network));
  }

  static void install(Constraint constraint, Network network) {
    Constraint definition = constraint.definition();
    BiConsumer<Constraint, Network> installer = BUILT_IN.get(definition.getClass());
    if (installer == null) {
      installByTest(constraint, network);
    } else {
      installer.accept(definition, network);
    }
  }

  static void installByTest(Constraint constraint, Network network) {
    Trial trial = new Trial(constraint, network.variables());
    Optional<Propagator> propagator = constraint.newPropagator();
    if (propagator.isPresent()) {
      network.add(new UserFilter(propagator.get(), trial, network.variables()));
      network.add(new TestWhenFixed(trial));
    } else {
      network.add(new SupportSearch(trial));
    }
  }
}
