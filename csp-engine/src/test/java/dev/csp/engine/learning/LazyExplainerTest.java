package dev.csp.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.engine.filter.Filter;
import dev.csp.engine.filter.distinct.AllDifferentValues;
import dev.csp.engine.limit.Meter;
import dev.csp.engine.reason.FactList;
import dev.csp.engine.reason.Facts;
import dev.csp.engine.store.History;
import dev.csp.engine.store.Store;
import dev.csp.model.Domain;
import dev.csp.model.Relation;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LazyExplainerTest {
  private static final int X = 0;

  /** All-different can only say why one value is taken, yet here it rules out two at once. */
  @Test
  void aBoundIsExplainedValueByValueWithTheHolesThatItPassed() {
    Store store = new Store(Collections.nCopies(4, Domain.range(0, 5)), new Meter(() -> {}));
    History history = new History(store);
    ImplicationGraph causes = new ImplicationGraph(store, history);
    Filter[] filters = {new AllDifferentValues(new int[] {X, 1, 2, 3}, new long[4])};
    LazyExplainer explainer = new LazyExplainer(store, history, causes, filters, true);
    List<Long> needed =
        List.of(
            Facts.of(store, X, Relation.NE, 2),
            Facts.of(store, 1, Relation.EQ, 0),
            Facts.of(store, 2, Relation.EQ, 1));
    long bystander = Facts.of(store, 3, Relation.GE, 4);
    long bound = Facts.of(store, X, Relation.GE, 3);
    for (long fact : List.of(bystander, needed.get(0), needed.get(1), needed.get(2))) {
      Facts.impose(store, fact);
      causes.noteAsserted(fact, null);
    }
    Facts.impose(store, bound);
    history.note(0);

    explainer.explain(bound, store.logSize() - 1);

    FactList cited = explainer.facts();
    assertThat(IntStream.range(0, cited.size()).mapToObj(cited::fact)).hasSameElementsAs(needed);
  }
}
