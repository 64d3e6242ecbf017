package dev.csp.engine.compile;

import dev.csp.constraints.AllDifferent;
import dev.csp.constraints.AllDifferentExcept;
import dev.csp.constraints.Cardinality;
import dev.csp.constraints.Circuit;
import dev.csp.constraints.Connected;
import dev.csp.constraints.Cumulative;
import dev.csp.constraints.DisjointRectangles;
import dev.csp.constraints.Inverse;
import dev.csp.constraints.Lex;
import dev.csp.constraints.NoOverlap;
import dev.csp.constraints.Precedence;
import dev.csp.constraints.Regular;
import dev.csp.constraints.Table;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.filter.user.SupportSearch;
import dev.csp.engine.filter.user.TestWhenFixed;
import dev.csp.engine.filter.user.TupleTester;
import dev.csp.engine.filter.user.UserFilter;
import dev.csp.model.BoolVar;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.Logic;
import dev.csp.model.Membership;
import dev.csp.model.Propagator;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Pairs each built-in constraint with its filters. Any other brings its own, or has its test. */
final class Registry {
  private static final Logger LOG = LoggerFactory.getLogger(Registry.class);

  private Registry() {}

  static void install(Constraint constraint, ModelCompiler network) {
    if (!installFilters(constraint, network)) {
      network.add(new SupportSearch(new TupleTester(constraint, network.variables())));
    }
  }

  /**
   * Returns a literal for any constraint: its filters serve while it is true, its test otherwise.
   */
  static int reify(Constraint constraint, ModelCompiler network) {
    int literal = network.newLiteral();
    boolean[] filtered = {false};
    network.when(literal, () -> filtered[0] = installFilters(constraint, network));
    TupleTester trial =
        new TupleTester(constraint, network.variables(), Literals.variable(literal));
    network.add(new SupportSearch(trial, filtered[0]));
    return literal;
  }

  /** Returns false if there is nothing better than the constraint's test. */
  private static boolean installFilters(Constraint constraint, ModelCompiler network) {
    try {
      return installBuiltIn(constraint.definition(), network) || installOwn(constraint, network);
    } catch (TooWide e) {
      LOG.warn("{} will prune little, because {}", constraint, e.getMessage());
      return false;
    }
  }

  private static boolean installBuiltIn(Constraint definition, ModelCompiler network) {
    // The two commonest come first, so that a small model never loads the table.
    if (definition instanceof Comparison comparison) {
      Comparisons.install(comparison, network);
      return true;
    }
    if (definition instanceof AllDifferent allDifferent) {
      AllDifferents.install(allDifferent, network);
      return true;
    }
    BiConsumer<Constraint, ModelCompiler> installer = BuiltIn.INSTALLERS.get(definition.getClass());
    if (installer != null) {
      installer.accept(definition, network);
    }
    return installer != null;
  }

  private static final class BuiltIn {
    static final Map<Class<?>, BiConsumer<Constraint, ModelCompiler>> INSTALLERS =
        Map.ofEntries(
            entry(BoolVar.class, Booleans::install),
            entry(Logic.class, Booleans::install),
            entry(Membership.class, Memberships::install),
            entry(AllDifferentExcept.class, AllDifferents::install),
            entry(Cardinality.class, Cardinalities::install),
            entry(Lex.class, Orderings::install),
            entry(Precedence.class, Orderings::install),
            entry(Table.class, Tuples::install),
            entry(Regular.class, Tuples::install),
            entry(Inverse.class, Graphs::install),
            entry(Circuit.class, Graphs::install),
            entry(Connected.class, Graphs::install),
            entry(NoOverlap.class, Scheduling::install),
            entry(Cumulative.class, Scheduling::install),
            entry(DisjointRectangles.class, Scheduling::install));

    private static <C extends Constraint>
        Map.Entry<Class<?>, BiConsumer<Constraint, ModelCompiler>> entry(
            Class<C> type, BiConsumer<C, ModelCompiler> installer) {
      return Map.entry(
          type, (constraint, network) -> installer.accept(type.cast(constraint), network));
    }
  }

  private static boolean installOwn(Constraint constraint, ModelCompiler network) {
    Optional<Propagator> propagator = constraint.newPropagator();
    if (propagator.isPresent()) {
      TupleTester trial = new TupleTester(constraint, network.variables());
      network.add(new UserFilter(propagator.get(), trial, network.variables()));
      network.add(new TestWhenFixed(trial));
    }
    return propagator.isPresent();
  }
}
