package dev.csp.examples.io;

import dev.csp.examples.classic.Sat;
import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** Reads a formula for {@link Sat} in the DIMACS CNF format. */
public final class CnfFile {
  private static final int MAX_VARIABLES = 1_000_000;
  private static final int MAX_CLAUSES = 5_000_000;

  private CnfFile() {}

  public static Problem read(Reader text, String source) throws IOException {
    InputLines lines = InputLines.read(text, source);
    InputLine header = lines.next();
    while (header != null && header.isProse() && !header.keyword().equals("p")) {
      header = lines.next();
    }
    String expected = "expected \"p cnf VARIABLES CLAUSES\" before the clauses";
    if (header == null) {
      throw lines.error(expected);
    }
    List<String> words = header.words();
    if (words.size() != 4
        || !header.keyword().equals("p")
        || !words.get(1).equalsIgnoreCase("cnf")) {
      throw header.error(expected);
    }
    int variables = header.number(words.get(2), "the number of variables", 0, MAX_VARIABLES);
    int promised = header.number(words.get(3), "the number of clauses", 0, MAX_CLAUSES);
    List<List<Integer>> clauses = clauses(lines, variables, promised);
    if (clauses.size() != promised) {
      throw header.error(
          "this promises %s clauses, but %s follow; each ends in 0", promised, clauses.size());
    }
    return Sat.problem(variables, clauses);
  }

  /** Reads to the end of the file, or to the % that ends one from SATLIB. */
  private static List<List<Integer>> clauses(InputLines lines, int variables, int promised) {
    List<List<Integer>> clauses = new ArrayList<>();
    List<Integer> open = new ArrayList<>();
    for (InputLine line; (line = lines.next()) != null && !line.keyword().equals("%"); ) {
      if (line.keyword().startsWith("c")) {
        continue;
      }
      for (int literal : line.numbers("a literal", -variables, variables)) {
        if (literal == 0) {
          clauses.add(List.copyOf(open));
          open.clear();
        } else {
          open.add(literal);
        }
      }
      if (clauses.size() > promised) {
        throw line.error("there are more clauses than the %s that the header promises", promised);
      }
    }
    // DIMACS puts a 0 between clauses, so the last needs none.
    if (!open.isEmpty()) {
      clauses.add(List.copyOf(open));
    }
    return clauses;
  }
}
