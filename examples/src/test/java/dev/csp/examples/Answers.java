package dev.csp.examples;

import dev.csp.problem.Problem;
import dev.csp.search.Result;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Gets at an example's answer as a user does: through its picture. */
public final class Answers {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private Answers() {}

  /** Returns the picture of the solution, or of the best one. */
  public static String picture(Problem problem) {
    return picture(problem, Solver.standard().solve(problem));
  }

  public static String picture(Problem problem, Result result) {
    return problem.view(result.solution().orElseThrow()).text();
  }

  public static List<Integer> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(found -> Integer.valueOf(found.group())).toList();
  }

  public static Problem load(Example.Loader loader, String text) {
    try {
      return loader.load(new StringReader(text), "file");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
