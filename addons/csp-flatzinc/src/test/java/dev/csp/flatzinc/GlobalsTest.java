package dev.csp.flatzinc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import com.google.common.io.Resources;
import dev.csp.flatzinc.FlatZincSolver.Flag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles every global constraint with our solver library, and compares its solutions with those
 * that Gecode finds for the standard library's decomposition. Starting a compiler is slow, so all
 * the cases of {@code globals.txt} are compiled as one model, which is then taken apart.
 */
class GlobalsTest {
  private static final int ASSIGNMENTS = 1 << 10;

  /** The standard library gives every global, and little else, a documentation comment. */
  private static final Pattern DOCUMENTED =
      Pattern.compile("@group globals(?s:.*?)\\*/\\s*(?:predicate|function[^(]*:)\\s*(\\w+)");

  private static final Map<String, Set<String>> REFERENCES = new HashMap<>();

  private record Case(int number, List<String> marks, String constraint) {
    boolean existsIn(int minorVersion) {
      return marks.stream()
          .filter(mark -> mark.startsWith("2."))
          .allMatch(mark -> Integer.parseInt(mark.substring(2)) <= minorVersion);
    }

    /** Returns the case on variables of its own, whose names end in {@code suffix}. */
    String items(String suffix, String condition) {
      return """
      predicate case@(array[int] of var int: x, var int: y) = %s;
      array[1..4] of var 0..3: x@; var 0..3: y@; var bool: b@;
      constraint %s case@(x@, y@);
      """
          .formatted(constraint, condition)
          .replace("@", suffix);
    }

    String plain() {
      return "_" + number;
    }

    String reified() {
      return "_" + number + "_reified";
    }
  }

  @TempDir private Path folder;

  @TestFactory
  @EnabledIfSystemProperty(named = "csp.minizinc", matches = ".+")
  Stream<DynamicTest> withTheInstalledCompiler() throws Exception {
    return comparisons(MiniZincCompiler.installed(folder));
  }

  /** The property lists the folders of npm packages, with commas between them. */
  @TestFactory
  @EnabledIfSystemProperty(named = "csp.minizinc.packages", matches = ".+")
  Stream<DynamicTest> withTheCompilersFromNpm() throws Exception {
    List<DynamicTest> tests = new ArrayList<>();
    for (String each : Splitter.on(',').split(System.getProperty("csp.minizinc.packages"))) {
      MiniZincCompiler compiler = MiniZincCompiler.fromNpm(Path.of(each), folder);
      tests.add(dynamicTest(each + " has no other global", () -> assertCovered(compiler)));
      comparisons(compiler).forEach(tests::add);
    }
    return tests.stream();
  }

  private static void assertCovered(MiniZincCompiler compiler) throws Exception {
    String tried = casesFor(compiler).toString();
    Set<String> globals =
        DOCUMENTED
            .matcher(compiler.sourceOfGlobals())
            .results()
            .map(it -> it.group(1))
            .collect(toSet());
    assertThat(globals).hasSizeGreaterThan(100);
    assertThat(globals)
        .as("globals with no case")
        .filteredOn(name -> !Pattern.compile("\\b" + name + "\\(").matcher(tried).find())
        .isEmpty();
  }

  private Stream<DynamicTest> comparisons(MiniZincCompiler compiler) throws Exception {
    List<Case> cases = casesFor(compiler);
    StringBuilder plain = new StringBuilder(resource("globals.mzn"));
    StringBuilder reified = new StringBuilder();
    for (Case each : cases) {
      plain.append(each.items(each.plain(), "b@ /\\"));
      if (each.marks().contains("reified")) {
        reified.append(each.items(each.reified(), "b@ <->"));
      }
    }
    Components ours = new Components(compiler.flattenForUs(plain + reified.toString()));
    // Gecode's own set variables are not ordered as MiniZinc's are.
    Components standard = new Components(compiler.decompose(plain + "include \"nosets.mzn\";"));
    return cases.stream()
        .map(
            each ->
                dynamicTest(
                    "2." + compiler.minorVersion() + ": " + each.constraint(),
                    () -> compare(each, ours, standard, "2." + compiler.minorVersion())));
  }

  private void compare(Case each, Components ours, Components standard, String version)
      throws Exception {
    String description = version + ": " + each.constraint();
    String file = fileOf(ours, each.plain(), "x", "y");
    if (each.marks().contains("float")) {
      assertThatThrownBy(() -> SolverOutput.read(file), description)
          .hasMessageContaining("float variables are not supported");
      return;
    }
    Set<String> expected = solvedByGecode(fileOf(standard, each.plain(), "x", "y"), each.plain());
    assertThat(expected.size()).as(description).isBetween(1, ASSIGNMENTS - 1);
    assertSame(description, solved(file, each.plain()), expected);
    List<String> natives = each.marks().stream().filter(mark -> mark.contains("_")).toList();
    natives.forEach(name -> assertThat(file).as(description).contains("constraint " + name));

    if (each.marks().contains("reified")) {
      String either = fileOf(ours, each.reified(), "b", "x", "y");
      Set<String> found = solved(either, each.reified());
      assertThat(found.size()).as("reified, " + description).isEqualTo(ASSIGNMENTS);
      Set<String> holding =
          found.stream()
              .filter(it -> it.startsWith("b = true;"))
              .map(it -> it.substring(9))
              .collect(toSet());
      assertSame("reified, " + description, holding, expected);
      natives.forEach(
          name -> assertThat(either).as(description).contains("constraint " + name + "_reif"));
    }
  }

  private static void assertSame(String description, Set<String> found, Set<String> expected) {
    assertThat(Sets.symmetricDifference(found, expected).stream().limit(3))
        .as("%s has %s solutions, and should have %s", description, found.size(), expected.size())
        .isEmpty();
  }

  private static String fileOf(Components model, String suffix, String... outputs) {
    return model.around(Stream.of(outputs).map(name -> name + suffix).toList());
  }

  private static Set<String> solved(String file, String suffix) {
    return solutionsIn(SolverOutput.by(file, Flag.ALL_SOLUTIONS), suffix);
  }

  private Set<String> solvedByGecode(String file, String suffix) throws Exception {
    if (!REFERENCES.containsKey(file)) {
      String saved = Files.writeString(folder.resolve("standard.fzn"), file).toString();
      REFERENCES.put(
          file, solutionsIn(SolverOutput.byCommand(folder, "fzn-gecode", "-a", saved), suffix));
    }
    return REFERENCES.get(file);
  }

  private static Set<String> solutionsIn(SolverOutput printed, String suffix) {
    assertThat(printed.status()).as("%s", printed.warnings()).startsWith("=====");
    return printed.solutions().stream()
        .map(it -> Stream.of(it.replace(suffix, "").split("(?<=;)")).sorted().toList())
        .map(lines -> String.join("", lines))
        .collect(toSet());
  }

  private static List<Case> casesFor(MiniZincCompiler compiler) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (String line : resource("globals.txt").lines().toList()) {
      if (!line.isBlank() && !line.startsWith("%")) {
        List<String> parts = Splitter.on('#').trimResults().splitToList(line);
        cases.add(new Case(cases.size(), Splitter.on(' ').splitToList(parts.get(0)), parts.get(1)));
      }
    }
    return cases.stream().filter(each -> each.existsIn(compiler.minorVersion())).toList();
  }

  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(GlobalsTest.class, name), UTF_8);
  }
}
