package dev.csp.cli;

import static dev.csp.cli.CommandResult.csp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.cli.command.Commands;
import dev.csp.cli.file.OutputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

@DisabledOnOs(OS.WINDOWS)
class OutputFilesTest {
  private static final String GRAPH = "p edge 2 1\ne 1 2\n";

  @TempDir private Path folder;
  private Path input;

  @BeforeEach
  void writeInput() throws IOException {
    input = Files.writeString(folder.resolve("g.col"), GRAPH);
  }

  private List<Path> spellingsOf(Path file) throws IOException {
    Path inner = Files.createDirectories(folder.resolve("a/b"));
    Path shortcut = Files.createSymbolicLink(folder.resolve("shortcut"), inner);
    return List.of(
        file,
        Path.of("").toAbsolutePath().relativize(file),
        shortcut.resolve("../..").resolve(file.getFileName()),
        Files.createSymbolicLink(inner.resolve("symbolic"), file));
  }

  @ParameterizedTest
  @CsvSource({
    "colour, --svg",
    "sudoku, --svg",
    "trace colour, --html",
    "trace sudoku, --html",
    "trace flatzinc, --html",
    "trace example job-shop, --html",
    "compare colour, --csv",
    "compare sudoku, --html",
    "colour --count --colours 2, --checkpoint"
  })
  void noOutputReplacesTheInput(String command, String option) throws IOException {
    Path hard = Files.createLink(folder.resolve("hard"), input);
    for (Path name : Stream.concat(spellingsOf(input).stream(), Stream.of(hard)).toList()) {
      csp(command, input, option, name).isRefused(option, "would write over the input");
    }
    csp(command, folder.resolve("a/b/symbolic"), option + "=" + input).isRefused("the input");
    assertThat(input).hasContent(GRAPH);
  }

  /** The guard knows an output by its type. */
  @Test
  void everyOptionThatNamesAFileIsAPath() {
    assertThat(optionsOf(Commands.completeParser()).filter(it -> it.paramLabel().equals("FILE")))
        .isNotEmpty()
        .allSatisfy(option -> assertThat(option.type()).isEqualTo(Path.class));
  }

  private static Stream<OptionSpec> optionsOf(CommandLine command) {
    return Stream.concat(
        command.getCommandSpec().options().stream(),
        command.getSubcommands().values().stream().flatMap(OutputFilesTest::optionsOf));
  }

  @Test
  void noOutputReplacesAFileOfAComparedFolder() throws IOException {
    Path graphs = Files.createDirectory(folder.resolve("graphs"));
    Files.createSymbolicLink(graphs.resolve("linked.col"), input);
    Path notes = Files.writeString(graphs.resolve("notes.csv"), "mine");

    csp("compare colour", graphs, "--csv", input).isRefused("a file of the folder");
    csp("compare colour", graphs, "--csv", notes).isRefused("a file of the folder");

    assertThat(input).hasContent(GRAPH);
    assertThat(notes).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"queens 4 --svg", "trace queens 4 --html", "compare queens 4 --csv"})
  void noOutputReplacesTheCheckpointOfAnotherCommand(String command) throws IOException {
    Path checkpoint = folder.resolve("count");
    csp("queens 4 --count --checkpoint", checkpoint).exiting(0);
    String saved = Files.readString(checkpoint);

    for (Path name : spellingsOf(checkpoint)) {
      csp(command, name).isRefused("a checkpoint");
    }
    assertThat(checkpoint).hasContent(saved);
  }

  @Test
  void twoOutputsAreTwoFilesEvenBeforeEitherExists() throws IOException {
    Path report = folder.resolve("report");
    for (Path name : spellingsOf(report)) {
      csp("compare queens 4 --html", report, "--csv", name).isRefused("--html", "--csv");
    }
    assertThat(report).doesNotExist();
  }

  @Test
  void anEarlierOutputIsReplaced() throws IOException {
    Path picture = Files.writeString(folder.resolve("g.svg"), "old");
    csp("colour", input, "--svg", picture).exiting(0);
    assertThat(picture).content().contains("<svg");
  }

  @Test
  void theFilesBehindTheStandardStreamsCount() {
    Path nothing = Path.of("/dev/null");
    assertThatThrownBy(() -> check(input, nothing, "colour", "-", "--svg", input.toString()))
        .hasMessageContaining("the input (standard input)");
    assertThatThrownBy(() -> check(nothing, input, "colour", input.toString()))
        .hasMessageContaining("Standard output would write over the input");
    assertThatThrownBy(() -> check(nothing, input, "queens", "4", "--svg", input.toString()))
        .hasMessageContaining("the file that standard output goes to");
    check(nothing, nothing, "colour", "-", "--svg", "/dev/null");
    check(nothing, input, "compare", "colour", folder.toString(), "--csv", "/dev/stdout");
  }

  private static void check(Path in, Path out, String... args) {
    new OutputFiles(in, out).refuseClashes(Commands.parser(args).parseArgs(args));
  }

  @Test
  @Tag("slow")
  void aShellsRedirectionCounts() throws Exception {
    inShell("\"$@\" <g.col", "colour - --svg g.col").isRefused("standard input");
    assertThat(input).hasContent(GRAPH);
  }

  @Test
  @Tag("slow")
  void standardOutputTakesAPictureAfterWhatItHas() throws Exception {
    inShell("{ echo before; \"$@\"; echo after; } >log", "colour g.col --svg /dev/stdout")
        .exiting(0);
    assertThat(folder.resolve("log"))
        .content()
        .containsSubsequence("before", "2 colours", "<svg", "</svg>", "after");
    assertThat(inShell("\"$@\" | cat", "queens 4 --svg /dev/stdout").out()).contains("</svg>");
  }

  @Test
  void aWriteThatFailsHalfWayLeavesTheOldFileWhole() throws Exception {
    Path page = Files.writeString(folder.resolve("page"), "old");
    inShell("ulimit -f 4; \"$@\"", "trace queens 1 --html page").isRefused("page: ");
    assertThat(page).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("g.col", "page");
  }

  /** Runs {@code script} in the folder, with {@code "$@"} for the command. */
  private CommandResult inShell(String script, String words) throws Exception {
    List<String> shell = List.of("sh", "-c", "cd \"$0\"; " + script, folder.toString());
    return CspProcess.finish(CspProcess.start(shell, "128m", words.split(" ", -1)));
  }
}
