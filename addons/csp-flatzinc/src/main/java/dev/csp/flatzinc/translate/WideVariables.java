package dev.csp.flatzinc.translate;

import com.google.common.collect.Sets;
import dev.csp.flatzinc.parse.DeclaredVariable;
import dev.csp.flatzinc.parse.Expr;
import dev.csp.flatzinc.parse.IntSet;
import dev.csp.flatzinc.parse.ParsedModel;
import dev.csp.flatzinc.parse.PredicateCall;
import dev.csp.flatzinc.parse.ReaderLimits;
import dev.csp.flatzinc.range.ProvenBounds;
import dev.csp.flatzinc.range.RangeProof;
import dev.csp.problem.Question;
import java.util.ArrayList;
import java.util.List;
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
public final class WideVariables {
  private final RangeProof proof;
  private final List<DeclaredVariable> cut = new ArrayList<>();

  private final ProvenBounds bounds;
  private final @Nullable Expr objective;
  private final boolean minimises;

  /** Narrows the values of each variable of {@code parsed} to those that the model can hold. */
  public WideVariables(ParsedModel parsed) {
    this.objective = parsed.objective();
    this.minimises = parsed.goal() == Question.Kind.MINIMIZE;
    this.proof = new RangeProof(parsed);
    this.bounds = new ProvenBounds(proof.variables().isEmpty() ? List.of() : parsed.variables());
    proof.propagate(bounds);
    proof.variables().forEach(x -> x.values = x.values.intersect(bounds.of(x)));
    cutWhatCannotStayWide();
  }

  private void cutWhatCannotStayWide() {
    Set<PredicateCall> definitions = Sets.newIdentityHashSet();
    for (DeclaredVariable x : stillWide().toList()) {
      if (bounds.isContradictory()
          || !(x.values.isBounded() || (isOnlyASum(x) && definitions.add(usesOf(x).get(0))))) {
        cut(x);
      }
    }
    for (PredicateCall call : proof.calls()) {
      if (!WideArithmetic.supports(call, this::magnitudeOf)) {
        call.variables().filter(x -> !x.values.isSupported()).forEach(this::cut);
      }
    }
  }

  /** An unbounded variable that stays wide is only a name for the rest of its equation. */
  private double magnitudeOf(Expr scalar) {
    IntSet values = IntSet.valuesOf(scalar);
    return scalar instanceof DeclaredVariable && !values.isBounded() ? 0 : values.magnitude();
  }

  /** Returns whether the variable names a sum and is in no other constraint, so needs no bounds. */
  private boolean isOnlyASum(DeclaredVariable x) {
    return (x.introduced || isObjective(x))
        && usesOf(x).size() == 1
        && canDefine(usesOf(x).get(0), x);
  }

  private void cut(DeclaredVariable x) {
    cut.add(x);
    x.values = x.values.intersect(IntSet.SUPPORTED);
    if (x.values.isEmpty() && !bounds.isContradictory()) {
      throw x.place.error(x.description + " needs a value beyond " + ReaderLimits.RANGE);
    }
  }

  /** Returns the variables that keep values beyond 32 bits. */
  Stream<DeclaredVariable> stillWide() {
    return proof.variables().stream().filter(x -> !x.values.isSupported());
  }

  /** Returns the constraints on a variable that was declared wide. */
  List<PredicateCall> usesOf(DeclaredVariable x) {
    return proof.usesOf(x);
  }

  boolean isObjective(DeclaredVariable x) {
    return x.equals(objective);
  }

  /**
   * Returns whether {@code x} can give way to the rest of an equation. It cannot if the search is
   * to branch on it.
   */
  boolean canDefine(PredicateCall call, DeclaredVariable x) {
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

  /** Returns whether the bounds alone show that there is no solution. */
  public boolean isContradictory() {
    return bounds.isContradictory();
  }

  /** Returns a variable that was cut short, among those that {@code matter} or are constrained. */
  public Optional<DeclaredVariable> cutShort(Predicate<DeclaredVariable> matter) {
    return cutShort(bounds, matter);
  }

  private Optional<DeclaredVariable> cutShort(
      ProvenBounds known, Predicate<DeclaredVariable> matter) {
    if (known.isContradictory()) {
      return Optional.empty();
    }
    return cut.stream()
        .filter(x -> !usesOf(x).isEmpty() || matter.test(x))
        .filter(x -> !known.of(x).isSupported())
        .findFirst();
  }

  /** Returns a variable that a solution better than {@code best} might need beyond the range. */
  public Optional<DeclaredVariable> cutShortOfBetterThan(long best) {
    if (cut.isEmpty() || objective == null) {
      return Optional.empty();
    }
    ProvenBounds better = new ProvenBounds(bounds);
    if (minimises) {
      better.atMost(objective, (double) best - 1);
    } else {
      better.atLeast(objective, (double) best + 1);
    }
    proof.propagate(better);
    return cutShort(better, objective::equals);
  }
}
