package dev.csp.spark;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.problem.Problem;
import dev.csp.search.Solution;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;

/**
 * Tells problems apart by how they judge some fixed assignments. A part's fingerprint covers
 * neither the objective nor what a lambda does, and one that reads a static field set in {@code
 * main} does something else on an executor.
 */
final class Sample {
  private static final int ASSIGNMENTS = 32;

  private Sample() {}

  /** Returns a digest that is the same in every process for the same problem. */
  static long of(Problem problem) {
    List<IntVar> variables = problem.model().variables();
    Hasher out =
        Hashing.murmur3_128().newHasher().putUnencodedChars(problem.question().kind().name());
    Random random = new Random(0); // Its algorithm is the same in every JDK.
    for (int round = 0; round < ASSIGNMENTS; round++) {
      int[] values = new int[variables.size()];
      for (int i = 0; i < values.length; i++) {
        Domain domain = variables.get(i).domain();
        values[i] = domain.valueAt((long) (random.nextDouble() * (double) domain.size()));
        out.putInt(values[i]);
      }
      Solution guess = Solution.of(variables, values);
      for (Constraint constraint : problem.model().constraints()) {
        put(out, () -> constraint.isSatisfiedBy(guess) ? 1 : 0);
      }
      problem.question().objective().ifPresent(cost -> put(out, () -> cost.evaluate(guess)));
    }
    return out.hash().asLong();
  }

  private static void put(Hasher out, LongSupplier verdict) {
    try {
      out.putLong(verdict.getAsLong());
    } catch (RuntimeException e) {
      // Other constraints may keep the search from ever trying these values.
      out.putBoolean(false);
    }
  }
}
