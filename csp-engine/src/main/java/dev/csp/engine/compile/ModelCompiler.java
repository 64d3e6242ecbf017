package dev.csp.engine.compile;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.AtRoot;
import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.filter.bool.Guarded;
import dev.csp.engine.filter.linear.LinearAtMost;
import dev.csp.engine.filter.linear.LongLinear;
import dev.csp.engine.filter.linear.ShiftedEqual;
import dev.csp.engine.filter.linear.SumBounds;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.propagation.Clique;
import dev.csp.engine.propagation.FullPropagation;
import dev.csp.engine.propagation.FullPropagation.CostBound;
import dev.csp.engine.propagation.InferenceTracer;
import dev.csp.engine.propagation.Origins;
import dev.csp.engine.store.Store;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Cause.Ground;
import dev.csp.search.InferenceListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The variables, disequalities and filters that a model compiles to, while they are gathered.
 *
 * <p>What is added applies under the current <em>guard</em>: always, at first, and only while a
 * literal is true inside {@link #when}. That is how any constraint's filters serve when it is
 * reified. The definitions of helper variables always apply.
 */
public final class ModelCompiler {
  private static final int NO_GUARD = -1;
  private static final Domain ZERO_OR_ONE = Domain.range(0, 1);

  final Flattener flattener = new Flattener(this);
  final Booleans booleans = new Booleans(this);
  final Tuples tuples = new Tuples();
  final Functions functions = new Functions(this);

  private final List<IntVar> variables;
  private final Meter meter;
  private final List<Domain> domains = new ArrayList<>();
  private final List<Clique> cliques = new ArrayList<>();
  private final List<Filter> filters = new ArrayList<>();
  private final @Nullable Origins origins;
  private int guard = NO_GUARD;

  private ModelCompiler(List<IntVar> variables, Meter meter, @Nullable Origins origins) {
    this.origins = origins;
    this.variables = variables;
    this.meter = meter;
    for (IntVar variable : variables) {
      domains.add(variable.domain());
    }
  }

  /** Compiles {@code model}, ready to minimise {@code cost} if there is one. */
  public static FullPropagation compile(Model model, @Nullable IntExpr cost, Meter meter) {
    return compile(model, cost, meter, List.of());
  }

  /** Compiles {@code model} so that {@code listeners} hear of every inference. */
  public static FullPropagation compile(
      Model model, @Nullable IntExpr cost, Meter meter, List<InferenceListener> listeners) {
    Origins origins = listeners.isEmpty() ? null : new Origins();
    ModelCompiler network = new ModelCompiler(model.variables(), meter, origins);
    for (Constraint constraint :
        origins == null ? model.constraints() : Origins.partsOf(model.constraints())) {
      network.require(constraint);
      if (origins != null) {
        origins.claim(Origins.cause(constraint), network.filters, network.cliques);
      }
    }
    CostBound bound = cost == null ? null : network.boundOn(cost, model);
    if (bound != null) {
      network.add(bound.filter());
    }
    Store store = new Store(network.domains, meter);
    FullPropagation full =
        new FullPropagation(
            store, network.variables.size(), network.cliques, network.filters, bound);
    if (origins != null) {
      origins.claim(Origins.cause(Ground.OBJECTIVE), network.filters, network.cliques);
      full.reportTo(
          new InferenceTracer(store, network.domains, network.variables, origins, listeners));
    }
    return full;
  }

  private CostBound boundOn(IntExpr cost, Model model) {
    WeightedSum sum;
    try {
      sum = ObjectiveSum.tie(cost, model.constraints(), this);
    } catch (TooWide e) {
      throw new IllegalArgumentException("In the objective, " + e.getMessage(), e);
    }
    long limit = cost.upperBound() - sum.constant;
    if (sum.size() >= LongLinear.FEWEST_TERMS) {
      LongLinear filter = new LongLinear(boundsOf(sum), false, limit);
      return new CostBound(filter, most -> filter.tighten(most - sum.constant));
    }
    LinearAtMost filter = new LinearAtMost(sum.variables, sum.weights, limit);
    return new CostBound(filter, most -> filter.tighten(most - sum.constant));
  }

  /** Returns the bounds of {@code sum} less its constant, kept up to date under any guard. */
  SumBounds boundsOf(WeightedSum sum) {
    SumBounds bounds = new SumBounds(sum.variables, sum.weights);
    filters.addAll(bounds.tallies());
    return bounds;
  }

  /** Returns the model's own variables. */
  List<IntVar> variables() {
    return variables;
  }

  /** Returns the meter, which a slow installer must feed. */
  Meter meter() {
    return meter;
  }

  /** Returns the values that {@code x} starts with. */
  Domain domain(int x) {
    return domains.get(x);
  }

  boolean areWords(int... candidates) {
    return Arrays.stream(candidates).allMatch(x -> Store.fitsWord(domain(x)));
  }

  /** Requires {@code constraint} to hold. */
  void require(Constraint constraint) {
    meter.spend(16);
    Registry.install(constraint, this);
  }

  /** Requires {@code term} to be defined, and returns a variable that equals it. */
  int variableFor(IntExpr term) {
    flattener.requireDefined(term);
    return flattener.valueOf(term);
  }

  /** As {@link #variableFor} for each term, but never giving the same variable twice. */
  int[] variablesFor(List<? extends IntExpr> terms) {
    return distinct(terms.stream().mapToInt(this::variableFor).toArray());
  }

  /** Returns {@code variables} with each repeat replaced by a copy. */
  int[] distinct(int[] variables) {
    Set<Integer> seen = new HashSet<>();
    return Ints.asList(variables).stream().mapToInt(x -> seen.add(x) ? x : copyOf(x)).toArray();
  }

  private int copyOf(int x) {
    int copy = newHelper(domain(x));
    if (domain(x).size() > 1) {
      filters.add(new ShiftedEqual(copy, x, 0));
    }
    return copy;
  }

  /**
   * Adds a helper variable. Filters added through {@link #always} must make it a total function of
   * the model's variables, so that no solution is lost or repeated.
   */
  int newHelper(Domain domain) {
    meter.spend(16);
    domains.add(domain);
    return domains.size() - 1;
  }

  /** Adds a 0/1 helper variable, as {@link #newHelper} does, and returns its literal. */
  int newLiteral() {
    return Literals.of(newHelper(ZERO_OR_ONE));
  }

  /** Returns whether what is added now always applies. */
  boolean isUnguarded() {
    return guard == NO_GUARD;
  }

  /** Runs {@code definition} with no guard. */
  <T> T always(Supplier<T> definition) {
    int first = filters.size();
    T defined = under(NO_GUARD, definition);
    if (origins != null) {
      origins.markAsDefinitions(filters.subList(first, filters.size()));
    }
    return defined;
  }

  /** Runs {@code installation} with {@code literal} as its only guard. */
  void when(int literal, Runnable installation) {
    under(
        literal,
        () -> {
          installation.run();
          return literal;
        });
  }

  private <T> T under(int literal, Supplier<T> work) {
    int outer = guard;
    guard = literal;
    try {
      return work.get();
    } finally {
      guard = outer;
    }
  }

  void add(Filter filter) {
    meter.spend(filter.scope().length);
    filters.add(guard == NO_GUARD ? filter : new Guarded(guard, filter));
  }

  void add(Clique clique) {
    if (guard == NO_GUARD) {
      cliques.add(clique);
    } else {
      add(clique.asFilter());
    }
  }

  /** Records that a constraint on {@code scope} can never hold. */
  void addContradiction(int... scope) {
    add(new AtRoot(store -> false, scope));
  }
}
