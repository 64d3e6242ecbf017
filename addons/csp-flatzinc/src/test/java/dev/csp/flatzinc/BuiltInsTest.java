package dev.csp.flatzinc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.flatzinc.Definitions.Definition;
import dev.csp.flatzinc.FlatZincSolver.Flag;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds every predicate to brute force. For a longer campaign, set {@code -Dcsp.tries=1000}. */
class BuiltInsTest {
  private static final List<String> VARIABLE_CHOICES =
      List.of(
          "input_order",
          "first_fail",
          "anti_first_fail",
          "smallest",
          "largest",
          "occurrence",
          "most_constrained",
          "max_regret",
          "dom_w_deg",
          "random_order");
  private static final List<String> VALUE_CHOICES =
      List.of(
          "indomain",
          "indomain_min",
          "indomain_max",
          "indomain_middle",
          "indomain_median",
          "indomain_random",
          "indomain_split",
          "indomain_split_random",
          "indomain_reverse_split",
          "indomain_interval",
          "outdomain_min",
          "outdomain_max",
          "outdomain_median",
          "outdomain_random");
  private static final List<String> FORMS = List.of("", "_reif", "_imp");
  private static final int TRIES = Integer.getInteger("csp.tries", 10);

  @ParameterizedTest
  @FieldSource("dev.csp.flatzinc.Definitions#ALL")
  void eachFormHasTheSolutionsOfItsDefinition(Definition definition) {
    for (int seed = 0; seed < TRIES * FORMS.size(); seed++) {
      RandomFile file = new RandomFile(seed + 31L * definition.toString().hashCode());
      file.add(definition, FORMS.get(seed % FORMS.size()));
      assertAllFound(file, "satisfy");
    }
  }

  @Property(tries = 300, seed = "1")
  void severalConstraintsHaveTheirSolutionsUnderAnySearch(@ForAll long seed) {
    RandomFile file = mixture(seed);
    assertAllFound(file, annotation(file) + " satisfy");
  }

  @Property(tries = 300, seed = "2")
  void theOptimumIsTheBestByBruteForce(@ForAll long seed, @ForAll boolean free) {
    RandomFile file = mixture(seed);
    String text = file.text(annotation(file) + " maximize y");
    SolverOutput printed = free ? SolverOutput.by(text, Flag.FREE_SEARCH) : SolverOutput.by(text);
    List<List<Long>> all = file.solutions();
    long best = all.stream().mapToLong(values -> values.get(1)).max().orElse(0);
    assertThat(printed.solutions())
        .as(text)
        .hasSize(Math.min(1, all.size()))
        .isSubsetOf(
            all.stream().filter(values -> values.get(1) == best).map(RandomFile::printed).toList());
    assertThat(printed.status()).as(text).isEqualTo(statusOf(all));
  }

  @Property(tries = 200, seed = "3")
  void viewsOfBooleansMayChainAndLoop(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder file = new StringBuilder();
    for (int i = 0; i < 4; i++) {
      file.append("var bool: b%d :: output_var; var 0..1: n%d :: output_var;".formatted(i, i));
    }
    IntPredicate holds = bits -> true;
    for (int i = 0; i < 5; i++) {
      int from = random.nextInt(4);
      int to = random.nextInt(4);
      boolean cast = random.nextBoolean();
      file.append(
          (cast ? "constraint bool2int(b%d, n%d);" : "constraint bool_not(b%d, b%d);")
              .formatted(from, to));
      holds = holds.and(bits -> ((bits >> from & 1) == (bits >> (cast ? to + 4 : to) & 1)) == cast);
    }
    List<String> expected =
        IntStream.range(0, 256).filter(holds).mapToObj(BuiltInsTest::printed).toList();
    assertThat(SolverOutput.by(file + "solve satisfy;", Flag.ALL_SOLUTIONS).solutions())
        .as(file.toString())
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static String printed(int bits) {
    return IntStream.range(0, 4)
        .mapToObj(
            i -> "b%d = %b;n%d = %d;".formatted(i, (bits >> i & 1) == 1, i, bits >> (i + 4) & 1))
        .collect(Collectors.joining());
  }

  private static RandomFile mixture(long seed) {
    RandomFile file = new RandomFile(seed);
    List<Definition> simple =
        Definitions.ALL.stream()
            .filter(it -> it.name().matches("int_eq|int_lin_eq|bool2int|bool_eq|bool_not|set_in"))
            .toList();
    file.add(file.oneOf(simple), "");
    file.add(file.oneOf(simple), file.oneOf(FORMS));
    file.add(file.oneOf(Definitions.ALL), file.oneOf(FORMS));
    return file;
  }

  private static String annotation(RandomFile file) {
    String variables = file.oneOf(List.of("[]", "[x]", "[z, y]", "[y, 3, x, y, z]"));
    String choices = file.oneOf(VARIABLE_CHOICES) + ", " + file.oneOf(VALUE_CHOICES);
    return ":: int_search("
        + variables
        + ", "
        + choices
        + ", complete)"
        + file.oneOf(List.of("", " :: restart_constant(1)", " :: warm_start([x, z], [1, -9])"));
  }

  private static void assertAllFound(RandomFile file, String solveItem) {
    String text = file.text(solveItem);
    SolverOutput printed = SolverOutput.by(text, Flag.ALL_SOLUTIONS);
    List<List<Long>> all = file.solutions();
    assertThat(printed.solutions().stream().sorted().toList())
        .as(text)
        .isEqualTo(all.stream().map(RandomFile::printed).sorted().toList());
    assertThat(printed.status()).as(text).isEqualTo(statusOf(all));
    assertThat(printed.warnings()).as(text).isEmpty();
  }

  private static String statusOf(List<?> solutions) {
    return solutions.isEmpty() ? "=====UNSATISFIABLE=====" : "==========";
  }
}
