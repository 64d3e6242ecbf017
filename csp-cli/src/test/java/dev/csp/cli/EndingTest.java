package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A process that is cut short ends cleanly. The time-out is there to end a hang. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@DisabledOnOs(OS.WINDOWS)
class EndingTest {
  private static final String PUZZLE = "123456789" + ".".repeat(72) + "\n";

  /** Well past start-up, however busy the machine is. */
  private static final Duration UNDER_WAY = Duration.ofMillis(1200);

  @TempDir private Path folder;
  private Process process;

  private void start(String heap, String command) throws IOException {
    String[] args = command.split(" ", -1);
    for (int i = 0; i < args.length; i++) {
      args[i] = args[i].equals("FILE") ? file().toString() : args[i];
    }
    process = CspProcess.start(List.of(), heap, args);
  }

  private Path file() {
    return folder.resolve("file");
  }

  private void type(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  @AfterEach
  void end() {
    process.destroyForcibly();
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {
        "queens 5000",
        "example magic-square 30 --threads 3",
        "compare queens 2000 --no-plugins",
        "trace queens 2000 --html FILE"
      })
  void runningOutOfMemoryIsOneMessage(String command) throws Exception {
    start("8m", command);
    assertThat(CspProcess.finish(process).exiting(1).err())
        .hasLineCount(1)
        .contains("Out of memory", "-Xmx");
  }

  /** Standard input stays open, so a command that waited for it would hang. */
  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {
        "sudoku - --threads 1",
        "sudoku - --threads 3",
        "generate sudoku --number 1000000",
        "queens 20 --all --threads 3 --svg FILE"
      })
  void aClosedPipeEndsTheCommandQuietly(String command) throws Exception {
    start("128m", command);
    process.getInputStream().close();
    type(PUZZLE);

    assertThat(process.waitFor()).isZero();
    assertThat(process.errorReader().lines()).allMatch(line -> line.contains("shows only"));
    assertThat(file().toFile().exists()).isEqualTo(command.contains("FILE"));
  }

  @ParameterizedTest
  @Tag("slow")
  @ValueSource(
      strings = {
        "queens 20 --count --no-plugins --threads 3",
        "example golomb 14",
        "explain example golomb 14",
        "generate sudoku --size 16 --number 1000"
      })
  void aSignalStopsASearch(String command) throws Exception {
    start("128m", command);
    while (process.isAlive()
        && process.info().totalCpuDuration().orElse(UNDER_WAY).compareTo(UNDER_WAY) < 0) {
      Thread.sleep(20);
    }
    process.toHandle().destroy();

    CommandResult outcome = CspProcess.finish(process).exiting(3);
    assertThat(outcome.out() + outcome.err()).contains("Interrupted").doesNotContain("\tat ");
  }

  @Test
  void aSignalLetsTheCommandFinishItsOutput() throws Exception {
    start("128m", "queens 24 --all --json");
    assertThat(process.inputReader().readLine()).contains("solved");
    process.toHandle().destroy();

    CommandResult outcome = CspProcess.finish(process).exiting(3);
    assertThat(outcome.statuses()).endsWith("unknown");
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void aSignalEndsAWaitForInput() throws Exception {
    start("128m", "sudoku - --json --threads 3");
    type(PUZZLE);
    assertThat(process.inputReader().readLine()).contains("solved");
    process.toHandle().destroy();

    assertThat(CspProcess.finish(process).exiting(3).err()).doesNotContain("\tat ");
  }
}
