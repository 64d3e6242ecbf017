package dev.csp.lab.compare.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.problem.Question;
import dev.csp.search.Status;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClaimTest {
  private static final int WORLDS = 1 << 3;

  /**
   * Returns what a run says that met the solutions {@code seen}, a set of bits that are their own
   * costs.
   */
  private static Claim after(Question.Kind kind, int seen, boolean complete) {
    int count = Integer.bitCount(seen);
    Status none = complete ? Status.UNSATISFIABLE : Status.UNKNOWN;
    Status found = seen == 0 ? none : Status.SOLVED;
    Status best = seen != 0 && complete ? Status.OPTIMAL : found;
    return switch (kind) {
      case FIND -> new Claim(kind, found, complete, null, 0);
      case COUNT ->
          new Claim(kind, complete ? found : none, complete, BigInteger.valueOf(count), 0);
      case UNIQUENESS ->
          new Claim(
              kind, found, complete, BigInteger.valueOf(Math.min(2, count)), count == 1 ? seen : 0);
      case MINIMIZE -> new Claim(kind, best, complete, cost(Integer.lowestOneBit(seen)), 0);
      case MAXIMIZE -> new Claim(kind, best, complete, cost(Integer.highestOneBit(seen)), 0);
    };
  }

  private static BigInteger cost(int bit) {
    return bit == 0 ? null : BigInteger.valueOf(bit);
  }

  @ParameterizedTest
  @EnumSource(Question.Kind.class)
  void findingsContradictExactlyWhenNoSetOfSolutionsAllowsBoth(Question.Kind kind) {
    Map<Claim, Set<Integer>> trueIn = new HashMap<>();
    for (int world = 0; world < WORLDS; world++) {
      trueIn.computeIfAbsent(after(kind, world, true), unused -> new HashSet<>()).add(world);
      for (int seen = 0; seen < WORLDS; seen++) {
        if ((seen & ~world) == 0) {
          trueIn.computeIfAbsent(after(kind, seen, false), unused -> new HashSet<>()).add(world);
        }
      }
    }
    trueIn.forEach(
        (a, first) ->
            trueIn.forEach(
                (b, second) ->
                    assertThat(a.contradicts(b))
                        .as("%s against %s", a, b)
                        .isEqualTo(Collections.disjoint(first, second))));
  }
}
