package dev.csp.testkit;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A part of a case that is small enough for brute force.
 *
 * @param opening the decisions that lead into it
 * @param solutions all the solutions within it
 */
record Subproblem(List<Atom> opening, List<int[]> solutions) {
  private static final int MAX_TUPLES = 400;
  private static final int GUESSES = 300;

  static Subproblem within(Case tried, Random random) {
    List<Atom> opening = new ArrayList<>();
    List<int[]> values = new ArrayList<>();
    for (IntVar x : tried.variables) {
      Domain core = tried.cores.get(x.index());
      values.add(core.stream().toArray());
      if (core.min() > x.lowerBound()) {
        opening.add(Atom.ge(x, core.min()));
      }
      if (core.max() < x.upperBound()) {
        opening.add(Atom.le(x, core.max()));
      }
    }
    if (TupleEnumerator.count(values) > MAX_TUPLES) {
      narrow(values, guessSolution(tried, values, random), tried.variables, random, opening);
    }
    List<int[]> solutions = new ArrayList<>();
    TupleEnumerator.any(
        values,
        tuple -> {
          if (tried.accepts(tuple)) {
            solutions.add(tuple.clone());
          }
          return false;
        });
    return new Subproblem(opening, solutions);
  }

  /** A box with no solution has none to lose, so it closes in on one if any turns up. */
  private static int[] guessSolution(Case tried, List<int[]> values, Random random) {
    int[] tuple = new int[values.size()];
    int guesses = 0;
    do {
      for (int i = 0; i < tuple.length; i++) {
        tuple[i] = values.get(i)[random.nextInt(values.get(i).length)];
      }
    } while (!tried.accepts(tuple) && ++guesses < GUESSES);
    return tuple;
  }

  private static void narrow(
      List<int[]> values, int[] kept, List<IntVar> variables, Random random, List<Atom> opening) {
    while (TupleEnumerator.count(values) > MAX_TUPLES) {
      int i = random.nextInt(values.size());
      int value = values.get(i)[random.nextInt(values.get(i).length)];
      if (value != kept[i]) {
        values.set(i, IntStream.of(values.get(i)).filter(other -> other != value).toArray());
        opening.add(Atom.ne(variables.get(i), value));
      }
    }
  }
}
