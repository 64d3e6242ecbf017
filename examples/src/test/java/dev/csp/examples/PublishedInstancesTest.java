package dev.csp.examples;

import static com.google.common.collect.Iterables.getOnlyElement;
import static dev.csp.examples.Answers.load;
import static dev.csp.examples.Answers.numbersIn;
import static dev.csp.examples.Answers.picture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.csp.examples.classic.SatTest;
import dev.csp.examples.io.CnfFile;
import dev.csp.examples.io.EnrolmentFile;
import dev.csp.examples.io.JobShopFile;
import dev.csp.examples.io.NonogramFile;
import dev.csp.examples.planning.JobShop.Step;
import dev.csp.examples.planning.PlanningTest;
import dev.csp.problem.Problem;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A node limit may leave an answer open, but what is claimed must agree with what is known. */
class PublishedInstancesTest {
  private static final Solver SOLVER = Solver.builder().nodeLimit(1000).build();

  private static Path folder(String name) {
    String data = System.getProperty("csp.data", "");
    assumeFalse(data.isEmpty(), "csp.data is not set");
    return Path.of(data, name);
  }

  private static List<List<String>> knownIn(Path folder) throws IOException {
    List<List<String>> rows =
        Files.readAllLines(folder.resolve("known.tsv")).stream()
            .skip(1)
            .map(Splitter.on('\t')::splitToList)
            .toList();
    assertThat(rows).isNotEmpty();
    return rows;
  }

  @Test
  void jobShops() throws IOException {
    Path folder = folder("jobshop");
    for (List<String> known : knownIn(folder)) {
      String text = Files.readString(folder.resolve(known.get(0)));
      List<List<Step>> jobs =
          text.lines()
              .filter(line -> !line.startsWith("#"))
              .skip(1)
              .map(
                  line ->
                      Lists.transform(
                          Lists.partition(numbersIn(line), 2),
                          pair -> new Step(pair.get(0), pair.get(1))))
              .toList();
      Problem problem =
          load((in, source) -> getOnlyElement(JobShopFile.read(in, source).values()).get(), text);
      Result result = Solver.builder().nodeLimit(8000).build().solve(problem);
      int makespan = PlanningTest.checkedMakespan(picture(problem, result), jobs);
      int optimum = Integer.parseInt(known.get(3));
      assertThat(result.objective()).hasValue(makespan);
      assertThat(makespan)
          .as(known.get(0))
          .isBetween(optimum, result.isComplete() ? optimum : Integer.MAX_VALUE);
    }
  }

  @Test
  void exams() throws IOException {
    Path folder = folder("toronto");
    for (List<String> known : knownIn(folder)) {
      String text = Files.readString(folder.resolve(known.get(0) + ".stu"));
      List<List<String>> students =
          text.lines().map(line -> Lists.transform(numbersIn(line), String::valueOf)).toList();
      Problem problem = load(EnrolmentFile::read, text);
      Result result = SOLVER.solve(problem);
      int most = result.isComplete() ? Integer.parseInt(known.get(6)) : Integer.MAX_VALUE;
      assertThat(problem.model().variables()).hasSize(Integer.parseInt(known.get(1)));
      assertThat(PlanningTest.checkedPeriods(picture(problem, result), students))
          .as(known.get(0))
          .isBetween(Integer.parseInt(known.get(5)), most);
    }
  }

  @Test
  void nonograms() throws IOException {
    Path folder = folder("nonogram");
    for (List<String> known : knownIn(folder)) {
      String text = Files.readString(folder.resolve(known.get(0)));
      Problem problem = load(NonogramFile::read, text);
      Uniqueness answer = SOLVER.uniqueness(problem.model());
      assertThat(answer.status()).as(known.get(0)).isNotEqualTo(Status.UNSATISFIABLE);
      if (known.get(4).equals("0")) {
        assertThat(answer.isUnique()).as("line logic solves %s", known.get(0)).isTrue();
      }
      if (known.get(5).equals("1")) {
        for (Solution solution : answer.solutions()) {
          String cells = problem.view(solution).text().replaceAll("\\s", "");
          assertThat(text).contains("goal \"" + cells.replace('#', '1').replace('.', '0') + '"');
        }
      }
    }
  }

  @Test
  void formulas() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.list(folder("satlib"))) {
      files = all.filter(file -> file.toString().endsWith(".cnf")).toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      String name = file.getFileName().toString();
      String text = Files.readString(file);
      Problem problem = load(CnfFile::read, text);
      Result result = SOLVER.solve(problem);
      Status known = name.startsWith("uuf") ? Status.UNSATISFIABLE : Status.SOLVED;
      assertThat(result.status())
          .as(name)
          .isIn(known, name.contains("f50-") ? known : Status.UNKNOWN);
      if (result.solution().isPresent()) {
        List<List<Integer>> clauses =
            text.lines()
                .filter(line -> line.endsWith(" 0"))
                .map(
                    line ->
                        Splitter.on(' ')
                            .omitEmptyStrings()
                            .splitToStream(line)
                            .map(Integer::valueOf)
                            .toList())
                .toList();
        assertThat(clauses).hasSameSizeAs(problem.model().constraints());
        SatTest.assertSatisfies(picture(problem, result), clauses);
      }
    }
  }
}
