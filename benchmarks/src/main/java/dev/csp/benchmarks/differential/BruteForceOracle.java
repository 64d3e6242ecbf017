package dev.csp.benchmarks.differential;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Solution;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Says who is wrong, by the constraints' own tests, which share no code with the filters. It tries
 * every assignment of a small model, and every solution that anyone offered for a large one.
 */
final class BruteForceOracle {
  private final Set<List<Integer>> valid;
  private final Findings.Summary truth;

  BruteForceOracle(RandomModel random, Collection<Findings> claims) {
    List<IntVar> variables = random.blank().variables();
    Function<List<Integer>, Solution> assign =
        values -> Solution.of(variables, Ints.toArray(values));
    Model model = random.model();
    Stream<List<Integer>> candidates =
        random.isSmall()
            ? Lists.cartesianProduct(random.domains()).stream()
            : claims.stream().flatMap(Findings::witnesses);
    valid =
        candidates.filter(values -> model.check(assign.apply(values)).isEmpty()).collect(toSet());
    LongStream costs = valid.stream().map(assign).mapToLong(random.cost().ours()::evaluate);
    List<List<Integer>> listed = valid.stream().limit(Findings.MAX_SOLUTIONS).toList();
    Optional<List<Integer>> any = listed.stream().findFirst();
    truth =
        new Findings(
                listed, listed.size(), any, any, random.maximises() ? costs.max() : costs.min(), 0)
            .summary();
  }

  boolean upholds(Findings claim) {
    return claim.summary().equals(truth) && claim.witnesses().allMatch(valid::contains);
  }

  @Override
  public String toString() {
    return truth.toString();
  }
}
