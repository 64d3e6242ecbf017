package dev.csp.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.csp.model.Model;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class PartsTest {
  @Property(tries = 300, seed = "1", shrinking = ShrinkingMode.OFF)
  void everySolutionIsInExactlyOnePart(@ForAll long seed) throws Exception {
    RandomModel random = new RandomModel(seed);
    int wanted = 1 + Math.floorMod(seed, 20);
    List<Part> parts =
        ThreadsTest.eager(seed).threads(1).build().prepare(random.model).split(wanted);
    Prepared elsewhere = Solver.standard().prepare(new RandomModel(seed).model);
    List<List<Integer>> listed = new ArrayList<>();
    long counted = 0;
    for (Part part : sent(parts)) {
      elsewhere.within(part).solutions().forEach(it -> listed.add(it.values(it.variables())));
      counted += elsewhere.count(part).value();
    }
    List<List<Integer>> expected = random.bruteForce(List.of());

    assertThat(parts).hasSizeLessThanOrEqualTo(wanted);
    assertThat(listed).hasSameSizeAs(expected).hasSize((int) counted);
    assertThat(Set.copyOf(listed)).isEqualTo(Set.copyOf(expected));
  }

  private static List<Part> sent(List<Part> parts) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(parts.toArray(new Part[0]));
    }
    return List.of(
        (Part[]) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
  }

  @Test
  void partsDifferOnlyOnTheDistinctVariables() {
    Model model = Models.queens(8);
    Prepared prepared =
        Solver.standard().prepare(model).distinctOn(model.variables().subList(0, 2));
    long pairs =
        Solver.standard()
            .solutions(model)
            .map(it -> it.values(it.variables().subList(0, 2)))
            .distinct()
            .count();
    assertThat(prepared.split(500).stream().mapToLong(part -> prepared.count(part).value()).sum())
        .isEqualTo(pairs);
  }

  @Test
  void aLimitLeavesFewerPartsAndLosesNothing() {
    Model model = Models.queens(8);
    List<Part> parts = Solver.builder().timeLimit(Duration.ZERO).build().prepare(model).split(50);
    assertThat(parts).hasSize(1);
    assertThat(Solver.standard().prepare(model).count(parts.get(0)).value()).isEqualTo(92);
  }

  @Test
  void aPartOfAnotherModelIsRefused() {
    Part part = Solver.standard().prepare(Models.queens(8)).split(4).get(0);
    Prepared other = Solver.standard().prepare(Models.queens(9));
    assertThatIllegalArgumentException().isThrownBy(() -> other.count(part));
    assertThatIllegalArgumentException().isThrownBy(() -> other.within(part));
  }
}
