package dev.csp.puzzle.check;

import static java.util.Objects.requireNonNull;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Constraints that only keep variables apart, over one set of values, as in colouring or a plain
 * timetable. The values are then interchangeable, and a search that is not told so repeats each
 * refutation for every way to rename them.
 *
 * @param clique variables that must all differ; none if the constraints are of another kind
 */
public record ValueSymmetry(List<IntVar> clique) {
  private static final int MAX_STARTS = 200;

  /** Beyond this, listing an all-different's pairs would cost more than it saves. */
  private static final int MAX_TERMS = 200;

  public static ValueSymmetry of(List<Statement> statements, SearchOracle oracle) {
    Map<IntVar, Set<IntVar>> neighbours = new LinkedHashMap<>();
    for (Statement statement : statements) {
      List<IntVar> apart = keptApart(statement.constraint.definition());
      if (apart.isEmpty()) {
        return new ValueSymmetry(List.of());
      }
      for (IntVar x : apart) {
        neighbours.computeIfAbsent(x, key -> new LinkedHashSet<>()).addAll(apart);
      }
    }
    boolean oneDomain = neighbours.keySet().stream().map(IntVar::domain).distinct().count() == 1;
    return new ValueSymmetry(oneDomain ? greedyClique(neighbours, oracle) : List.of());
  }

  /** Returns values for the clique that lose no solution but by renaming. */
  List<Atom> firstChoices() {
    List<Atom> choices = new ArrayList<>();
    for (IntVar x : clique) {
      Domain values = x.domain();
      choices.add(Atom.eq(x, values.valueAt(choices.size() % values.size())));
    }
    return choices;
  }

  /**
   * Returns those of {@code statements} that join more variables than there are values, if any do.
   */
  public List<Statement> overfull(List<Statement> statements) {
    if (clique.isEmpty() || clique.size() <= clique.get(0).domain().size()) {
      return List.of();
    }
    Set<IntVar> crowd = Set.copyOf(clique.subList(0, (int) clique.get(0).domain().size() + 1));
    return statements.stream()
        .filter(
            statement -> statement.constraint.scope().stream().filter(crowd::contains).count() >= 2)
        .toList();
  }

  private static List<IntVar> keptApart(Constraint constraint) {
    List<IntExpr> terms = Statement.termsKeptApart(constraint);
    return terms.size() <= MAX_TERMS && terms.stream().allMatch(IntVar.class::isInstance)
        ? terms.stream().map(IntVar.class::cast).toList()
        : List.of();
  }

  private static List<IntVar> greedyClique(
      Map<IntVar, Set<IntVar>> neighbours, SearchOracle oracle) {
    Function<IntVar, Set<IntVar>> around = x -> requireNonNull(neighbours.get(x));
    Comparator<IntVar> busiestFirst = Comparator.comparingInt(x -> -around.apply(x).size());
    List<IntVar> best = List.of();
    for (IntVar start :
        neighbours.keySet().stream().sorted(busiestFirst).limit(MAX_STARTS).toList()) {
      oracle.check();
      List<IntVar> clique = new ArrayList<>(List.of(start));
      for (IntVar next : around.apply(start).stream().sorted(busiestFirst).toList()) {
        if (!next.equals(start) && around.apply(next).containsAll(clique)) {
          clique.add(next);
        }
      }
      best = clique.size() > best.size() ? clique : best;
    }
    return best;
  }
}
