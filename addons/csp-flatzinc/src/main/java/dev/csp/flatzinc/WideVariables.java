package dev.csp.flatzinc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.csp.problem.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what becomes of the variables that are declared with no bounds, or beyond 32 bits. The
 * constraints usually imply bounds, within 32 bits or at least within 64, and nothing is lost. Any
 * other variable is cut short to 32 bits, and then a search that has run out of solutions may have
 * proved nothing.
 */
final class WideVariables {
  /** Bounds can creep for ever, so a variable wakes its constraints only so often. */
  private static final int MAX_WAKINGS = 16;

  private final Map<Unknown, List<Call>> uses = new LinkedHashMap<>();
  private final List<Call> calls = new ArrayList<>();
  private final List<Unknown> cut = new ArrayList<>();

  private final Intervals bounds;
  private final @Nullable Expr objective;
  private final boolean minimises;

  /** Narrows the values of each variable of {@code items} to those that the model can hold. */
  WideVariables(Items items) {
    this.objective = items.objective();
    this.minimises = items.goal() == Question.Kind.MINIMIZE;
    for (Unknown x : items.unknowns()) {
      if (!x.values.isSupported()) {
        uses.put(x, new ArrayList<>());
      }
    }
    this.bounds = new Intervals(uses.isEmpty() ? List.of() : items.unknowns());
    if (uses.isEmpty()) {
      return;
    }
    items.calls().forEach(this::noteUses);
    infer(bounds);
    uses.keySet().forEach(x -> x.values = x.values.intersect(bounds.of(x)));

    cutWhatCannotStayWide();
  }

  private void noteUses(Call call) {
    List<Unknown> wide = call.unknowns().filter(uses::containsKey).distinct().toList();
    wide.forEach(x -> usesOf(x).add(call));
    if (!wide.isEmpty()) {
      calls.add(call);
    }
  }

  private void cutWhatCannotStayWide() {
    Set<Call> definitions = Sets.newIdentityHashSet();
    for (Unknown x : stillWide().toList()) {
      if (bounds.isContradictory()
          || !(x.values.isBounded() || (isOnlyASum(x) && definitions.add(usesOf(x).get(0))))) {
        cut(x);
      }
    }
    for (Call call : calls) {
      if (!WideArithmetic.supports(call, this::magnitudeOf)) {
        call.unknowns().filter(x -> !x.values.isSupported()).forEach(this::cut);
      }
    }
  }

  /** An unbounded variable that stays wide is only a name for the rest of its equation. */
  private double magnitudeOf(Expr scalar) {
    IntSet values = IntSet.valuesOf(scalar);
    return scalar instanceof Unknown && !values.isBounded() ? 0 : values.magnitude();
  }

  /** Returns whether the variable names a sum and is in no other constraint, so needs no bounds. */
  private boolean isOnlyASum(Unknown x) {
    return (x.introduced || isObjective(x))
        && usesOf(x).size() == 1
        && canDefine(usesOf(x).get(0), x);
  }

  private void cut(Unknown x) {
    cut.add(x);
    x.values = x.values.intersect(IntSet.SUPPORTED);
    if (x.values.isEmpty() && !bounds.isContradictory()) {
      throw x.place.error(x.description + " needs a value beyond " + Limits.RANGE);
    }
  }

  /** Returns the variables that keep values beyond 32 bits. */
  Stream<Unknown> stillWide() {
    return uses.keySet().stream().filter(x -> !x.values.isSupported());
  }

  /** Returns the constraints on a variable that was declared wide. */
  List<Call> usesOf(Unknown x) {
    return requireNonNull(uses.get(x));
  }

  boolean isObjective(Unknown x) {
    return x.equals(objective);
  }

  /**
   * Returns whether {@code x} can give way to the rest of an equation. It cannot if the search is
   * to branch on it.
   */
  boolean canDefine(Call call, Unknown x) {
    if (x.searched) {
      return false;
    }
    if (!call.isLinearEquation()) {
      return call.isProduct() && x.values.isBounded() && call.arguments().indexOf(x) == 2;
    }
    List<Expr> terms = call.scalars(1);
    int position = terms.indexOf(x);
    return position == terms.lastIndexOf(x) && Math.abs(call.numbers(0)[position]) == 1;
  }

  private void infer(Intervals known) {
    IntervalRules rules = new IntervalRules(known);
    Set<Call> queued = Sets.newIdentityHashSet();
    Deque<Call> queue = new ArrayDeque<>();
    calls.stream().filter(queued::add).forEach(queue::add);
    Map<Unknown, Integer> wakings = new HashMap<>();
    known.onChange(
        x -> {
          if (wakings.merge(x, 1, Integer::sum) <= MAX_WAKINGS) {
            uses.getOrDefault(x, List.of()).stream().filter(queued::add).forEach(queue::add);
          }
        });
    while (!queue.isEmpty() && !known.isContradictory()) {
      Call call = queue.remove();
      queued.remove(call);
      rules.apply(call);
    }
  }

  /** Returns whether the bounds alone show that there is no solution. */
  boolean isContradictory() {
    return bounds.isContradictory();
  }

  /** Returns a variable that was cut short, among those that {@code matter} or are constrained. */
  Optional<Unknown> cutShort(Predicate<Unknown> matter) {
    return cutShort(bounds, matter);
  }

  private Optional<Unknown> cutShort(Intervals known, Predicate<Unknown> matter) {
    if (known.isContradictory()) {
      return Optional.empty();
    }
    return cut.stream()
        .filter(x -> !usesOf(x).isEmpty() || matter.test(x))
        .filter(x -> !known.of(x).isSupported())
        .findFirst();
  }

  /** Returns a variable that a solution better than {@code best} might need beyond the range. */
  Optional<Unknown> cutShortOfBetterThan(long best) {
    if (cut.isEmpty() || objective == null) {
      return Optional.empty();
    }
    Intervals better = new Intervals(bounds);
    if (minimises) {
      better.atMost(objective, (double) best - 1);
    } else {
      better.atLeast(objective, (double) best + 1);
    }
    infer(better);
    return cutShort(better, objective::equals);
  }
}
