package dev.csp.engine.checkpoint;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.csp.engine.checkpoint.CodeSample.AtSolution;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Adds to a {@link CodeSample} some solutions from all over a count. It is reservoir sampling in
 * which the searches skip ever more solutions, so that most cost them one subtraction.
 */
public final class SolutionReservoir {
  private static final int MOST_SOLUTIONS = 256;
  private static final int MOST_VALUES = 1 << 15;

  private final CodeSampler sampler;
  private final CodeSample start;
  private final List<AtSolution> kept;
  private final boolean exhaustive;
  private final SplittableRandom random;
  private long seen;

  /** Goes on from {@code start}, which was drawn from so many {@code seen} solutions. */
  public SolutionReservoir(CodeSampler sampler, CodeSample start, long seen) {
    this.sampler = sampler;
    this.start = start;
    this.kept = new ArrayList<>(start.solutions());
    this.exhaustive = sampler.isExhaustive(start);
    this.random = new SplittableRandom(seen);
    this.seen = seen;
  }

  /** Returns how many solutions of a model with so many {@code variables} are worth keeping. */
  public static int capacity(int variables) {
    return Ints.constrainToRange(MOST_VALUES / (1 + variables), 1, MOST_SOLUTIONS);
  }

  /** Keeps {@code solution}, and returns how many later the caller is to offer the next. */
  public synchronized long offer(int[] solution) {
    if (exhaustive) {
      return Long.MAX_VALUE;
    }
    int capacity = capacity(solution.length);
    AtSolution answers = sampler.askAt(ImmutableIntArray.copyOf(solution), start);
    if (kept.size() < capacity) {
      kept.add(answers);
    } else {
      kept.set(random.nextInt(capacity), answers);
    }
    long gap = 1 + random.nextLong(1 + seen / capacity * 2);
    seen += gap;
    return gap;
  }

  synchronized CodeSample sample() {
    return start.with(kept);
  }
}
