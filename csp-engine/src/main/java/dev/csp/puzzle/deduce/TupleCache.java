package dev.csp.puzzle.deduce;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Assignment;
import dev.csp.puzzle.board.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lists the tuples that satisfy a rule, once its test has been asked about that many. Reading a
 * short list is far quicker than testing every tuple again for each guess.
 */
final class TupleCache {
  private static final long MAX_TUPLES = 1 << 17;
  private static final int MAX_ROWS = 1 << 12;

  private final Store first;
  private final int[] tuple;
  private final Map<Rule, Long> asked = new HashMap<>();
  private final Map<Rule, Optional<List<int[]>>> tables = new HashMap<>();
  private long room = 1 << 22;

  /** Takes a store of the first domains, which nothing else changes. */
  TupleCache(Store first, int variables) {
    this.first = first;
    this.tuple = new int[variables];
  }

  /** Returns the rule's rows, in the order of its scope, if they are worth having by now. */
  Optional<List<int[]>> rows(Rule rule, long tuplesAsked) {
    long all = Pruner.tuples(rule, first);
    return all > MAX_TUPLES || asked.merge(rule, tuplesAsked, Long::sum) <= all
        ? Optional.empty()
        : tables.computeIfAbsent(rule, this::list);
  }

  private Optional<List<int[]>> list(Rule rule) {
    int[] openVariables = rule.ids;
    Assignment state = x -> tuple[x.index()];
    List<int[]> rows = new ArrayList<>();
    TupleCursor.reset(tuple, openVariables, first);
    do {
      first.meter().spend(Meter.USER_CALL);
      if (rule.constraint.isSatisfiedBy(state)) {
        rows.add(rule.scope.stream().mapToInt(state::value).toArray());
      }
      if (rows.size() > MAX_ROWS || (long) rows.size() * openVariables.length > room) {
        return Optional.empty();
      }
    } while (TupleCursor.advance(tuple, openVariables, first));
    room -= (long) rows.size() * openVariables.length;
    return Optional.of(rows);
  }
}
