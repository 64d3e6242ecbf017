package dev.csp.spark.user;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;

import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import java.util.ArrayList;
import java.util.List;

/** Models that no plug-in knows, with published answers. */
public final class Puzzles {
  private Puzzles() {}

  /** The orders in which nothing keeps its place: OEIS A000166. */
  public static Problem derangements(int size) {
    Model model = new Model();
    List<IntVar> places = model.intVars("place", size, 0, size - 1);
    model.add(allDifferent(places));
    for (IntVar place : places) {
      model.add(satisfying(place, value -> value != place.index()));
    }
    return Problem.of(model);
  }

  /** The shortest Golomb ruler, of two mirror images the one that starts closer: OEIS A003022. */
  public static Problem golomb(int size) {
    Model model = new Model();
    List<IntVar> marks = model.intVars("mark", size, 0, size * size);
    model.add(marks.get(0).eq(0));
    List<IntExpr> distances = new ArrayList<>();
    for (int right = 1; right < size; right++) {
      model.add(marks.get(right - 1).lt(marks.get(right)));
      for (int left = 0; left < right; left++) {
        distances.add(marks.get(right).minus(marks.get(left)));
      }
    }
    model.add(allDifferent(distances));
    model.add(distances.get(0).lt(distances.get(distances.size() - 1)));
    return Problem.of(model).withQuestion(Question.minimize(marks.get(size - 1)));
  }
}
