package dev.csp.flatzinc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlatZincTest {
  @Test
  void readsAPathAndNamesItInErrors(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.fzn"), "var 1..3: x; solve satisfy;");
    assertThat(Solver.standard().count(FlatZinc.read(file).model()).value()).isEqualTo(3);

    Files.writeString(file, "\nsolve minimize y;");
    assertThatExceptionOfType(FlatZincException.class)
        .isThrownBy(() -> FlatZinc.read(file))
        .returns(file.toString(), FlatZincException::source)
        .returns(2, FlatZincException::line)
        .returns("y is not declared", FlatZincException::reason);
  }

  @Test
  void anInterruptEndsTheReading() {
    StringReader text = new StringReader("% a comment\n".repeat(100_000) + "solve satisfy;");
    Thread.currentThread().interrupt();
    try {
      assertThatExceptionOfType(InterruptedIOException.class)
          .isThrownBy(() -> FlatZinc.read(text, "long"));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
