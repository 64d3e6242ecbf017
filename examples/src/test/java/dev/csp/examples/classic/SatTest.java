package dev.csp.examples.classic;

import static dev.csp.examples.Answers.load;
import static dev.csp.examples.Answers.picture;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.csp.examples.io.CnfFile;
import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class SatTest {
  @Test
  void findsAndCountsAsATruthTableDoes() {
    assertSatisfies(picture(Sat.problem()), Sat.CLAUSES);
    long rows =
        IntStream.range(0, 64)
            .filter(
                row ->
                    Sat.CLAUSES.stream()
                        .allMatch(
                            clause ->
                                clause.stream()
                                    .anyMatch(
                                        i -> ((row >> (Math.abs(i) - 1)) & 1) == (i > 0 ? 1 : 0))))
            .count();
    assertThat(Solver.standard().count(Sat.problem().model()).value()).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource({
    "p cnf 0 0, 1",
    "p cnf 2 0, 4",
    "p cnf 1 1/0, 0",
    "p cnf 1 1/1 -1 0, 2",
    "p cnf 2 2/1 1 0 -1/2 0, 1"
  })
  void countsOddFormulas(String lines, long solutions) {
    Problem formula = load(CnfFile::read, lines.replace('/', '\n'));
    assertThat(Solver.standard().count(formula.model()).value()).isEqualTo(solutions);
  }

  public static void assertSatisfies(String answer, List<List<Integer>> clauses) {
    List<Integer> literals =
        Splitter.on(CharMatcher.whitespace()).splitToStream(answer).map(Integer::valueOf).toList();
    assertThat(literals).map(Math::abs).doesNotHaveDuplicates();
    assertThat(clauses).noneMatch(clause -> Collections.disjoint(clause, literals));
  }
}
