package dev.csp.engine.checkpoint;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import java.io.Serializable;
import java.util.List;

/**
 * What a model's lambdas and custom constraints answered when a {@link CodeSampler} asked them.
 *
 * @param rounds how many rounds of tuples they were asked about
 * @param hash of the answers in those rounds
 */
public record CodeSample(int rounds, long hash, ImmutableList<AtSolution> solutions)
    implements Serializable {
  /** The hash of the answers at one solution, and at the tuples near it. */
  public record AtSolution(ImmutableIntArray values, long hash) implements Serializable {}

  public CodeSample with(List<AtSolution> others) {
    return new CodeSample(rounds, hash, ImmutableList.copyOf(others));
  }
}
