package dev.csp.puzzle;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import dev.csp.constraints.AllDifferent;
import dev.csp.engine.compile.Network;
import dev.csp.engine.propagation.Inference;
import dev.csp.engine.store.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Assignment;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out which values one constraint rules out by itself. */
final class Pruner {
  /** In a larger domain only the bounds are followed. */
  private static final int MAX_LISTED = 1 << 16;

  /** So many values gone from one end are stated as a bound. */
  private static final int FEWEST_FOR_BOUND = 4;

  /** Each compiled constraint has a store for all the model's variables. */
  private static final long MAX_COMPILED_VARIABLES = 1 << 22;

  private final Model model;
  private final Meter meter;
  private final Predicate<IntVar> isNumber;
  private final Map<Rule, Optional<Inference>> compiled = new HashMap<>();
  private final Store scratch;
  private final int[] tuple;
  private final Tables tables;

  Pruner(Model model, Meter meter, Predicate<IntVar> isNumber) {
    this.model = model;
    this.meter = meter;
    this.isNumber = isNumber;
    List<Domain> domains = model.variables().stream().map(IntVar::domain).toList();
    this.scratch = new Store(domains, meter);
    this.tuple = new int[domains.size()];
    this.tables = new Tables(new Store(domains, meter), domains.size());
  }

  /** Returns a store of the first domains, to be left as it was found. */
  Store scratch() {
    return scratch;
  }

  static long tuples(Rule rule, Store store) {
    long tuples = 1;
    for (IntVar x : rule.scope) {
      tuples = LongMath.saturatedMultiply(tuples, store.size(x.index()));
    }
    return tuples;
  }

  /** Returns what is new beyond {@code store}, or nothing at a contradiction. */
  Optional<List<Atom>> prune(Rule rule, Store store, long mostTuples) {
    long tuples = tuples(rule, store);
    if (tuples > mostTuples) {
      return byFilters(rule, store);
    }
    List<int[]> rows = tables.rows(rule, tuples).orElse(null);
    return rows == null ? byTest(rule, store) : byTable(rule, store, rows);
  }

  private Optional<List<Atom>> byTable(Rule rule, Store store, List<int[]> rows) {
    int[] ids = rule.scope.stream().mapToInt(IntVar::index).toArray();
    List<int[]> live = rows.stream().filter(row -> fits(row, ids, store)).toList();
    meter.spend(rows.size());
    if (live.isEmpty()) {
      return Optional.empty();
    }
    List<Atom> news = new ArrayList<>();
    for (int i = 0; i < ids.length; i++) {
      NavigableSet<Integer> kept = new TreeSet<>();
      for (int[] row : live) {
        kept.add(row[i]);
      }
      describe(rule.scope.get(i), store, kept.first(), kept.last(), kept::contains, news);
    }
    return Optional.of(news);
  }

  private static boolean fits(int[] row, int[] ids, Store store) {
    for (int i = 0; i < ids.length; i++) {
      if (!store.contains(ids[i], row[i])) {
        return false;
      }
    }
    return true;
  }

  private Optional<List<Atom>> byTest(Rule rule, Store store) {
    Map<IntVar, NavigableSet<Integer>> supported = new LinkedHashMap<>();
    if (!findSupport(rule, store, null, supported)) {
      return Optional.empty();
    }
    List<Atom> news = new ArrayList<>();
    for (IntVar x : rule.scope) {
      NavigableSet<Integer> kept = requireNonNull(supported.get(x));
      for (int value : Atoms.remaining(x, store)) {
        if (!kept.contains(value)) {
          tuple[x.index()] = value;
          findSupport(rule, store, x, supported);
        }
      }
      describe(x, store, kept.first(), kept.last(), kept::contains, news);
    }
    return Optional.of(news);
  }

  /** Steps through the tuples, leaving {@code pinned} at its present value. */
  private boolean findSupport(
      Rule rule,
      Store store,
      @Nullable IntVar pinned,
      Map<IntVar, NavigableSet<Integer>> supported) {
    int[] wheels =
        rule.scope.stream().filter(x -> !x.equals(pinned)).mapToInt(IntVar::index).toArray();
    Odometer.reset(tuple, wheels, store);
    Assignment state = x -> tuple[x.index()];
    while (!rule.constraint.isSatisfiedBy(state)) {
      meter.spend(Meter.USER_CALL);
      if (!Odometer.advance(tuple, wheels, store)) {
        return false;
      }
    }
    meter.spend(Meter.USER_CALL);
    for (IntVar x : rule.scope) {
      supported.computeIfAbsent(x, key -> new TreeSet<>()).add(tuple[x.index()]);
    }
    return true;
  }

  private Optional<List<Atom>> byFilters(Rule rule, Store store) {
    if ((long) compiled.size() * tuple.length > MAX_COMPILED_VARIABLES) {
      compiled.clear();
    }
    Inference filters = compiled.computeIfAbsent(rule, this::compile).orElse(null);
    if (filters == null) {
      return Optional.empty();
    }
    Store after = filters.store();
    after.push();
    boolean alive = filters.assume(restrictions(rule, store));
    List<Atom> news = new ArrayList<>();
    for (IntVar x : alive ? rule.scope : List.<IntVar>of()) {
      int id = x.index();
      describe(x, store, after.min(id), after.max(id), value -> after.contains(id, value), news);
    }
    after.pop();
    return alive ? Optional.of(news) : Optional.empty();
  }

  private Optional<Inference> compile(Rule rule) {
    Constraint strongest =
        rule.constraint.definition() instanceof AllDifferent allDifferent
                && allDifferent.terms().stream()
                    .allMatch(term -> term.upperBound() - term.lowerBound() < MAX_LISTED)
            ? allDifferent.withStrength(AllDifferent.Strength.DOMAIN)
            : rule.constraint;
    Inference filters = Network.compile(model.copyWith(List.of(strongest)), null, meter);
    return filters.start() ? Optional.of(filters) : Optional.empty();
  }

  private static List<Atom> restrictions(Rule rule, Store store) {
    List<Atom> atoms = new ArrayList<>();
    for (IntVar x : rule.scope) {
      int id = x.index();
      atoms.add(Atom.ge(x, store.min(id)));
      atoms.add(Atom.le(x, store.max(id)));
      long from = x.domain().countBelow(store.min(id));
      long to = x.domain().countBelow(store.max(id));
      if (to - from + 1 > store.size(id) && to - from < MAX_LISTED) {
        for (long position = from; position < to; position++) {
          int value = x.domain().valueAt(position);
          if (!store.contains(id, value)) {
            atoms.add(Atom.ne(x, value));
          }
        }
      }
    }
    return atoms;
  }

  /**
   * Adds the atoms that take {@code x} from its values in {@code before} to those that are kept.
   */
  private void describe(
      IntVar x, Store before, int min, int max, IntPredicate kept, List<Atom> news) {
    int id = x.index();
    if (min == max) {
      if (!before.isFixed(id)) {
        news.add(Atom.eq(x, min));
      }
      return;
    }
    boolean listed = before.size(id) <= MAX_LISTED;
    int[] lost =
        listed
            ? Arrays.stream(Atoms.remaining(x, before)).filter(kept.negate()).toArray()
            : new int[0];
    long below = Arrays.stream(lost).filter(value -> value < min).count();
    long above = Arrays.stream(lost).filter(value -> value > max).count();
    boolean raised = listed ? below >= FEWEST_FOR_BOUND && isNumber.test(x) : min > before.min(id);
    boolean lowered = listed ? above >= FEWEST_FOR_BOUND && isNumber.test(x) : max < before.max(id);
    meter.spend(listed ? (int) before.size(id) : 1);
    if (raised) {
      news.add(Atom.ge(x, min));
    }
    if (lowered) {
      news.add(Atom.le(x, max));
    }
    for (int value : lost) {
      if (!(raised && value < min) && !(lowered && value > max)) {
        news.add(Atom.ne(x, value));
      }
    }
  }
}
