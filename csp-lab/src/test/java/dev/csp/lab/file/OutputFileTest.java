package dev.csp.lab.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.csp.lab.trace.Trace;
import dev.csp.problems.queens.Queens;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OutputFileTest {
  @TempDir private Path folder;

  @Test
  void theOldPageIsNeverWrittenInto() throws IOException {
    Path page = Files.writeString(folder.resolve("page.html"), "old");
    try (InputStream old = Files.newInputStream(page)) {
      Trace.record(Queens.of(1), Solver.standard()).writeHtml(page);
      assertThat(new String(old.readAllBytes(), UTF_8)).isEqualTo("old");
    }
    assertThat(page).content().contains("</html>");
    assertThat(folder.toFile().list()).containsExactly("page.html");
  }

  @Test
  void aPrivateFileStaysPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("x".repeat(255)), "old and long");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    OutputFile.at(file).write("new");

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aLinkStaysALinkWhetherOrNotItsTargetExists() throws IOException {
    Path target = Files.createDirectory(folder.resolve("real")).resolve("file");
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real/file"));
    for (String text : new String[] {"first", "second"}) {
      OutputFile.at(link).write(text);
      assertThat(link).isSymbolicLink();
      assertThat(target).hasContent(text);
    }
  }

  @Test
  void aLoopOfLinksIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
    assertThatIOException().isThrownBy(() -> OutputFile.at(link)).withMessageContaining("links");
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aNamedPipeIsWrittenInto() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    Process reader = new ProcessBuilder("cat", pipe.toString()).start();
    try {
      OutputFile.at(pipe).write("through");
      assertThat(reader.inputReader(UTF_8).readLine()).isEqualTo("through");
      assertThat(Files.isRegularFile(pipe)).isFalse();
    } finally {
      reader.destroy();
    }
  }
}
