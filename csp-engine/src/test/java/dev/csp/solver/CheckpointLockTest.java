package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CheckpointLockTest {
  @TempDir private Path folder;

  private Path file() {
    return folder.resolve("count");
  }

  private static long count(Path file, Runnable atEachSolution) {
    return Solver.builder()
        .checkpoint(Checkpoint.in(file))
        .onSolution(found -> atEachSolution.run())
        .build()
        .count(Models.queens(6))
        .value();
  }

  private static void assertInUse(Path file) {
    assertThatThrownBy(() -> count(file, () -> {}))
        .isInstanceOf(CheckpointException.class)
        .hasMessageContainingAll(file.toString(), "another count is using");
    assertThatThrownBy(() -> CountSeries.open(Checkpoint.in(file).withKey("k")))
        .hasMessageContaining("another count is using");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aSecondCountIsRefusedByAnySpelling() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("count"));
    Path inner = Files.createDirectory(folder.resolve("inner"));
    List<Path> spellings =
        List.of(
            file(),
            link,
            Files.createSymbolicLink(inner.resolve("chain"), link),
            inner.resolve("../count"),
            Path.of("").toAbsolutePath().relativize(file()),
            Files.createSymbolicLink(inner.resolve("up"), folder).resolve("count"));
    for (Path first : spellings) {
      Files.deleteIfExists(file());
      assertThat(count(first, () -> spellings.forEach(CheckpointLockTest::assertInUse)))
          .isEqualTo(4);
      assertThat(link).isSymbolicLink();
      assertThat(folder.toFile().list()).containsExactlyInAnyOrder("count", "link", "inner");
    }
  }

  @Test
  void aHardLinkBecomesAFileOfItsOwn() throws IOException {
    Solver.builder().checkpoint(Checkpoint.in(file())).nodeLimit(0).build().count(Models.queens(6));
    Path twin = Files.createLink(folder.resolve("twin"), file());
    assertThat(count(file(), () -> assertThat(count(twin, () -> {})).isEqualTo(4))).isEqualTo(4);
    assertThat(Files.isSameFile(file(), twin)).isFalse();
  }

  @Test
  void aSeriesHoldsItsFileUntilItIsFirstClosed() {
    Checkpoint checkpoint = Checkpoint.in(file()).withKey("k");
    CountSeries first = CountSeries.open(checkpoint);
    assertInUse(file());
    first.close();
    try (CountSeries second = CountSeries.open(checkpoint)) {
      first.close();
      assertInUse(file());
      assertThat(second.count(Solver.standard().prepare(Models.queens(6))).value()).isEqualTo(4);
    }
  }

  @Test
  void anExceptionOrARefusalFreesTheFile() throws IOException {
    Files.writeString(file(), "notes");
    assertThatThrownBy(() -> count(file(), () -> {})).hasMessageContaining("not a checkpoint");
    Files.delete(file());
    assertThatThrownBy(
            () ->
                count(
                    file(),
                    () -> {
                      throw new ArithmeticException();
                    }))
        .isInstanceOf(ArithmeticException.class);
    assertThat(count(file(), () -> {})).isEqualTo(4);
  }

  @Test
  void theLockFileOfACrashedCountIsNoObstacle() throws IOException {
    Files.createFile(folder.resolve("count.csp-lock"));
    assertThat(count(file(), () -> {})).isEqualTo(4);
    assertThat(folder.toFile().list()).containsExactly("count");
  }
}
