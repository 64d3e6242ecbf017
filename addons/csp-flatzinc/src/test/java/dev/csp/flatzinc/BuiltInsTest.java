package dev.csp.flatzinc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.flatzinc.Definitions.Definition;
import dev.csp.flatzinc.FlatZincSolver.Flag;
import dev.csp.flatzinc.search.ValueChoice;
import dev.csp.flatzinc.search.VariableChoice;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds every predicate to brute force. For a longer campaign, set {@code -Dcsp.tries=1000}. */
class BuiltInsTest {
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

  private static RandomFile mixture(long seed) {
    RandomFile file = new RandomFile(seed);
    List<Definition> absorbed =
        Definitions.ALL.stream()
            .filter(it -> it.name().matches("int_eq|int_lin_eq|bool2int|bool_eq|bool_not|set_in"))
            .toList();
    file.add(file.oneOf(absorbed), "");
    file.add(file.oneOf(absorbed), file.oneOf(FORMS));
    file.add(file.oneOf(Definitions.ALL), file.oneOf(FORMS));
    return file;
  }

  private static String annotation(RandomFile file) {
    String variables = file.oneOf(List.of("[]", "[x]", "[z, y]", "[y, 3, x, y, z]"));
    String choices =
        file.oneOf(List.of(VariableChoice.values()))
            + ", "
            + file.oneOf(List.of(ValueChoice.values()));
    return ":: int_search("
        + variables
        + ", "
        + choices.toLowerCase(Locale.ROOT)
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
