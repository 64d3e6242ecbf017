package dev.csp.engine.compile;

import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.LinearAtMost;
import dev.csp.engine.propagation.Clique;
import dev.csp.engine.propagation.FullPropagation;
import dev.csp.engine.propagation.FullPropagation.CostBound;
import dev.csp.engine.store.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables, disequalities and filters that a model compiles to, while they are gathered. */
public final class Network {
  private final List<IntVar> variables;
  private final List<Domain> domains = new ArrayList<>();
  private final List<Clique> cliques = new ArrayList<>();
  private final List<Filter> filters = new ArrayList<>();

  private Network(List<IntVar> variables) {
    this.variables = variables;
    for (IntVar variable : variables) {
      domains.add(variable.domain());
    }
  }

  /** Compiles {@code model}, ready to minimise {@code cost} if there is one. */
  public static FullPropagation compile(Model model, @Nullable IntExpr cost, Meter meter) {
    Network network = new Network(model.variables());
    for (Constraint constraint : model.constraints()) {
      meter.spend(16 + constraint.scope().size());
      Registry.install(constraint, network);
    }
    CostBound bound = cost == null ? null : network.boundOn(cost);
    Store store = new Store(network.domains, meter);
    return new FullPropagation(
        store, network.variables.size(), network.cliques, network.filters, bound);
  }

  private CostBound boundOn(IntExpr cost) {
    WeightedSum sum = WeightedSum.of(cost.linear());
    LinearAtMost filter =
        new LinearAtMost(sum.variables, sum.weights, cost.upperBound() - sum.constant);
    add(filter);
    return new CostBound(filter, sum.constant);
  }

  /** Returns the model's own variables. */
  List<IntVar> variables() {
    return variables;
  }

  Domain domain(int x) {
    return domains.get(x);
  }

  /**
   * Adds a helper variable. Its filters must make it a total function of the model's variables, so
   * that no solution is lost or repeated.
   */
  int newHelper(Domain domain) {
    domains.add(domain);
    return domains.size() - 1;
  }

  void add(Filter filter) {
    filters.add(filter);
  }

  void add(Clique clique) {
    cliques.add(clique);
  }

  /** Records that a constraint on {@code scope} can never hold. */
  void addContradiction(int... scope) {
    add(new AtRoot(store -> false, scope));
  }
}
