package dev.csp.engine.checkpoint;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.ImmutableIntArray;
import dev.csp.engine.checkpoint.CodeSample.AtSolution;
import dev.csp.model.IntVar;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/**
 * Tells code apart by what it answers. Checkpoints store the hashes, so the questions and their
 * order must never change. It is for one thread at a time.
 */
public final class CodeSampler {
  /** Slow code gets fewer rounds, and so does a model with many constraints. */
  public static final Duration LONGEST = Duration.ofMillis(250);

  private static final long MOST_VALUES = 1 << 23;
  private static final int MOST_NEIGHBOURS = 32;

  private final List<Integer> uses;
  private final List<ConstraintProbe> probes;

  /** Runs {@code poll} often, which may throw to end the work. */
  public CodeSampler(Fingerprint fingerprint, List<IntVar> variables, Runnable poll) {
    this.uses = fingerprint.codeUses();
    this.probes =
        fingerprint.code().stream()
            .map(constraint -> new ConstraintProbe(constraint, variables, poll))
            .toList();
  }

  /** Asks for at least one round, and for more while they are cheap. */
  public CodeSample sample(Duration allowed) {
    long startedAt = System.nanoTime();
    Hasher out = newHasher();
    Random random = new Random(0); // Its algorithm is the same in every JDK.
    int rounds = 0;
    long values = 0;
    do {
      values += askRound(rounds++, random, out);
    } while (hasRound(rounds)
        && values < MOST_VALUES
        && System.nanoTime() - startedAt < allowed.toNanos());
    return new CodeSample(rounds, out.hash().asLong(), ImmutableList.of());
  }

  private Hasher newHasher() {
    Hasher out = Hashing.sha256().newHasher();
    uses.forEach(out::putInt);
    return out;
  }

  private boolean hasRound(int round) {
    return probes.stream().anyMatch(probe -> probe.hasRound(round));
  }

  private long askRound(int round, Random random, Hasher out) {
    long values = 0;
    for (ConstraintProbe probe : probes) {
      values += probe.askRound(round, random, out);
    }
    return values;
  }

  /** Returns whether {@code sample} covers every tuple, so that solutions could add nothing. */
  public boolean isExhaustive(CodeSample sample) {
    return probes.stream().allMatch(probe -> probe.isExhaustedBy(sample.rounds()));
  }

  /** Asks about a solution and its neighbours, wherever the rounds of {@code sample} left gaps. */
  public AtSolution askAt(ImmutableIntArray solution, CodeSample sample) {
    Hasher out = Hashing.sha256().newHasher();
    Random random = new Random(solution.asList().hashCode());
    for (ConstraintProbe probe : probes) {
      if (!probe.isExhaustedBy(sample.rounds())) {
        probe.askAround(solution, Math.min(sample.rounds(), MOST_NEIGHBOURS), random, out);
      }
    }
    return new AtSolution(solution, out.hash().asLong());
  }

  /** Returns whether the code gives the answers of {@code sample} in its rounds. */
  public boolean agreesOnRounds(CodeSample sample) {
    Hasher out = newHasher();
    Random random = new Random(0);
    for (int round = 0; round < sample.rounds() && hasRound(round); round++) {
      askRound(round, random, out);
    }
    return out.hash().asLong() == sample.hash();
  }

  /** Returns whether the code gives the answers of {@code sample} at its solutions. */
  public boolean agreesAtSolutions(CodeSample sample) {
    return sample.solutions().stream().allMatch(it -> askAt(it.values(), sample).equals(it));
  }
}
