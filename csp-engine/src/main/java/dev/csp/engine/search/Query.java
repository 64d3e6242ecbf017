package dev.csp.engine.search;

import com.google.common.collect.ImmutableList;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.PartialAssignment;
import dev.csp.search.Budget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one question adds to a model.
 *
 * @param assumptions facts that every solution must satisfy
 * @param hints values to try first
 * @param distinctOn the variables on which solutions must differ, or null for all of them
 * @param budget limits that it shares with other questions, if any
 */
public record Query(
    ImmutableList<Atom> assumptions,
    @Nullable PartialAssignment hints,
    @Nullable List<IntVar> distinctOn,
    @Nullable Budget budget) {
  public static final Query PLAIN = new Query(ImmutableList.of(), null, null, null);

  public Query assuming(List<Atom> facts) {
    return new Query(
        ImmutableList.<Atom>builderWithExpectedSize(assumptions.size() + facts.size())
            .addAll(assumptions)
            .addAll(facts)
            .build(),
        hints,
        distinctOn,
        budget);
  }

  public Query withHints(PartialAssignment values) {
    return new Query(assumptions, values, distinctOn, budget);
  }

  public Query withDistinctOn(@Nullable List<IntVar> variables) {
    return new Query(assumptions, hints, variables, budget);
  }

  public Query withBudget(@Nullable Budget shared) {
    return new Query(assumptions, hints, distinctOn, shared);
  }
}
