package dev.csp.flatzinc;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One version of MiniZinc's compiler: the installed one, or the one in an npm package. */
final class MiniZincCompiler {
  private static final String RUNNER = "src/test/node/minizinc.cjs";

  private final String[] command;
  private final Path folder;
  private final int minorVersion;

  private MiniZincCompiler(Path folder, String... command) throws Exception {
    this.command = command;
    this.folder = folder;
    Matcher version = Pattern.compile("version 2\\.(\\d+)").matcher(run("--version"));
    assertThat(version.find()).isTrue();
    this.minorVersion = Integer.parseInt(version.group(1));
  }

  static MiniZincCompiler installed(Path scratch) throws Exception {
    return new MiniZincCompiler(scratch, System.getProperty("csp.minizinc"));
  }

  static MiniZincCompiler fromNpm(Path npmPackage, Path scratch) throws Exception {
    return new MiniZincCompiler(scratch, "node", RUNNER, npmPackage.toString());
  }

  /** Returns 8 for version 2.8.7. */
  int minorVersion() {
    return minorVersion;
  }

  /** Returns the FlatZinc that our solver library gives. */
  String flattenForUs(String model) throws Exception {
    return flatten(model, "src/main/minizinc/csp.msc");
  }

  /** Returns the FlatZinc that the standard library gives by itself. */
  String decompose(String model) throws Exception {
    return flatten(model, "org.minizinc.mzn-fzn");
  }

  /** Returns the text of globals.mzn and all that it includes. Only an npm package can. */
  String sourceOfGlobals() throws Exception {
    return run("--source", "globals.mzn");
  }

  private String flatten(String model, String solver) throws Exception {
    String file = Files.writeString(folder.resolve("model.mzn"), model).toString();
    return run("--compile", "--solver", solver, "--no-output-ozn", "--output-fzn-to-stdout", file);
  }

  private String run(String... arguments) throws Exception {
    SolverOutput printed =
        SolverOutput.byCommand(folder, ObjectArrays.concat(command, arguments, String.class));
    String complaints = String.join("\n", printed.warnings());
    assertThat(printed.text()).as(complaints).isNotBlank();
    assertThat(complaints).doesNotContain("Error", "inconsistency");
    return printed.text();
  }
}
