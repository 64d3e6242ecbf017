package dev.csp.examples.custom;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.forAll;

import com.google.common.collect.Lists;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.Domains;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Propagator;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import java.util.List;
import java.util.Optional;

/** Solves a skyscrapers puzzle with a constraint and a propagator of its own. */
public final class CustomConstraint {
  /** Looking along {@code towers}, {@code count} of them are taller than all those in front. */
  record Visible(List<IntVar> towers, int count) implements Constraint {
    @Override
    public List<IntVar> scope() {
      return towers;
    }

    @Override
    public boolean isSatisfiedBy(Assignment values) {
      int seen = 0;
      int tallest = Integer.MIN_VALUE;
      for (int height : values.values(towers)) {
        seen += height > tallest ? 1 : 0;
        tallest = Math.max(tallest, height);
      }
      return seen == count;
    }

    /** The test above is enough to solve with. A propagator only makes the search smaller. */
    @Override
    public Optional<Propagator> newPropagator() {
      return Optional.of(this::prune);
    }

    /** Caps each tower, so that enough taller ones can still stand behind it. */
    private boolean prune(Domains domains) {
      long top = towers.stream().mapToInt(domains::max).max().orElse(0);
      long low = Long.MIN_VALUE; // the tallest so far is from low to high
      long high = Long.MIN_VALUE;
      int surelySeen = 0;
      int maybeSeen = 0;
      for (IntVar tower : towers) {
        long neededBehind = count - maybeSeen - 1L;
        if (!domains.atMost(tower, Math.max(low, top - neededBehind))) {
          return false;
        }
        surelySeen += domains.min(tower) > high ? 1 : 0;
        maybeSeen += domains.max(tower) > low ? 1 : 0;
        low = Math.max(low, domains.min(tower));
        high = Math.max(high, domains.max(tower));
      }
      return surelySeen <= count && count <= maybeSeen;
    }
  }

  /** How many towers are seen from each side, from the top or from the left. */
  static final List<Integer> NORTH = List.of(3, 3, 2, 2, 1);

  static final List<Integer> SOUTH = List.of(1, 2, 2, 2, 3);
  static final List<Integer> WEST = List.of(4, 3, 2, 2, 1);
  static final List<Integer> EAST = List.of(1, 3, 4, 2, 3);

  private CustomConstraint() {}

  public static Problem problem() {
    int n = NORTH.size();
    Model model = new Model();
    Grid<IntVar> city = model.intGrid("height", n, n, 1, n);
    model.add(forAll(city.lines(), line -> allDifferent(line)));
    for (int i = 0; i < n; i++) {
      model.add(new Visible(city.column(i), NORTH.get(i)));
      model.add(new Visible(Lists.reverse(city.column(i)), SOUTH.get(i)));
      model.add(new Visible(city.row(i), WEST.get(i)));
      model.add(new Visible(Lists.reverse(city.row(i)), EAST.get(i)));
    }
    return Problem.of(model)
        .withQuestion(Question.uniqueness())
        .withView(state -> GridView.of(city, state));
  }
}
