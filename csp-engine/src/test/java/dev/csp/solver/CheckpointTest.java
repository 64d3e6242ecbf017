package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.constraints.Constraints;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import dev.csp.search.Count;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
  @TempDir private Path folder;

  private Path file() {
    return folder.resolve("count.checkpoint");
  }

  private Solver.Builder keeping() {
    return Solver.builder().sliceWork(10).checkpoint(Checkpoint.in(file()));
  }

  @Test
  void aCountThatIsStoppedAgainAndAgainEndsOnTheTotal() throws IOException {
    stopAndResume(9);
  }

  @Test
  @Tag("slow")
  void manySuchCountsEndOnTheirTotals() throws IOException {
    stopAndResume(60);
  }

  private void stopAndResume(int models) throws IOException {
    Checkpoint checkpoint = Checkpoint.in(file()).withKey("a random model");
    int resumed = 0;
    for (long seed = 0; seed < models; seed++) {
      Files.deleteIfExists(file());
      RandomModel random = new RandomModel(seed);
      Model model = seed % 3 == 0 ? Models.queens(7) : random.model;
      Count count;
      long decisions = 4;
      do {
        decisions += decisions / 2;
        Solver.Builder any = ThreadsTest.eager(seed + decisions).sliceWork(1).nodeLimit(decisions);
        count = any.threads(1 + (int) (decisions % 3)).checkpoint(checkpoint).build().count(model);
      } while (!count.isComplete());
      assertThat(count.value()).isEqualTo(seed % 3 == 0 ? 40 : random.bruteForce(List.of()).size());
      resumed += Long.signum(resumedParts(count));
    }
    assertThat(resumed).isGreaterThan(models / 3);
  }

  private static long resumedParts(Count count) {
    return (Long) count.statistics().details().get("resumedParts");
  }

  @Test
  void workThatWasSavedIsNotDoneAgain() {
    long whole = Solver.standard().count(Models.queens(10)).statistics().decisions();
    Count first = keeping().nodeLimit(whole / 2).build().count(Models.queens(10));
    Count second = keeping().build().count(Models.queens(10));
    Count third = keeping().build().count(Models.queens(10));

    assertThat(resumedParts(first)).isZero();
    assertThat(List.of(second.value(), third.value())).containsOnly(724L);
    assertThat(second.statistics().decisions()).isLessThan(whole * 6 / 10);
    assertThat(third.statistics().decisions()).isZero();
    assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
  }

  @Test
  void theSolutionLimitCountsWhatWasResumed() {
    keeping().solutionLimit(500).build().count(Models.queens(10));
    assertThat(keeping().solutionLimit(100).build().count(Models.queens(10)).value())
        .isEqualTo(100);
    assertThat(keeping().solutionLimit(600).build().count(Models.queens(10)).value())
        .isEqualTo(600);
    assertThat(keeping().checkCounts(true).build().count(Models.queens(10)).value()).isEqualTo(724);
  }

  @Test
  void aFileForAnotherProblemIsRefused() throws IOException {
    Model model = Models.queens(8);
    Prepared prepared = keeping().build().prepare(model);
    prepared.count();
    IntVar first = model.variables().get(0);

    assertRefused(() -> keeping().build().count(Models.queens(9)), "another problem");
    assertRefused(() -> prepared.assuming(Atom.eq(first, 1)).count(), "another problem");
    assertRefused(() -> prepared.distinctOn(List.of(first)).count(), "another problem");
    Solver keyed = keeping().checkpoint(Checkpoint.in(file()).withKey("mine")).build();
    assertRefused(() -> keyed.count(model), "another problem");
  }

  @Test
  void anyDamageIsRefused() throws IOException {
    Model model = Models.queens(8);
    keeping().nodeLimit(100).build().count(model);
    byte[] whole = Files.readAllBytes(file());
    for (int i = 0; i < whole.length - 1; i++) {
      byte[] flipped = whole.clone();
      flipped[i] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, i))) {
        Files.write(file(), damaged);
        assertRefused(() -> keeping().build().count(model), "damaged");
      }
    }
    Files.writeString(file(), "csp-checkpoint 3\nsomething new\n");
    assertRefused(() -> keeping().build().count(model), "later release");
  }

  @Test
  void anEditorsWhiteSpaceIsNoDamage() throws IOException {
    keeping().build().count(Models.queens(6));
    Files.writeString(file(), Files.readString(file()).replace("\n", " \r\n") + "\r\n");
    assertThat(keeping().nodeLimit(0).build().count(Models.queens(6)).value()).isEqualTo(4);
  }

  private void assertRefused(Runnable count, String cause) throws IOException {
    byte[] before = Files.readAllBytes(file());
    assertThatThrownBy(count::run)
        .isInstanceOf(CheckpointException.class)
        .hasMessageContainingAll(file().toString(), cause);
    assertThat(file()).hasBinaryContent(before);
  }

  @Test
  void codeNeedsAKey() {
    Model model = new Model();
    model.add(
        "x is even", Constraints.satisfying(model.intVar("x", 1, 6), x -> x % 2 == 0).not().not());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> keeping().build().count(model))
        .withMessageContaining("withKey");
    assertThat(file()).doesNotExist();
    Solver keyed = keeping().checkpoint(Checkpoint.in(file()).withKey("even")).build();
    assertThat(keyed.count(model).value()).isEqualTo(3);
  }

  @Test
  void aFileThatCannotBeWrittenIsReportedBeforeAnyWork() {
    Checkpoint nowhere = Checkpoint.in(folder.resolve("missing").resolve("file"));
    assertThatThrownBy(() -> keeping().checkpoint(nowhere).build().count(Models.pigeons(20)))
        .isInstanceOf(CheckpointException.class)
        .hasMessageContaining("cannot write");
  }

  @Test
  void aLaterFailureToWriteIsReportedAndTheCountGoesOn() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    List<Exception> failures = new ArrayList<>();
    Solver solver =
        keeping()
            .checkpoint(Checkpoint.in(inner.resolve("file")).onWriteFailure(failures::add))
            .onSolution(found -> inner.toFile().renameTo(folder.resolve("moved").toFile()))
            .build();
    assertThat(solver.count(Models.queens(8)).value()).isEqualTo(92);
    assertThat(failures).hasSize(1);
    Checkpoint survivor = Checkpoint.in(folder.resolve("moved").resolve("file"));
    assertThat(keeping().checkpoint(survivor).build().count(Models.queens(8)).value())
        .isEqualTo(92);
  }
}
