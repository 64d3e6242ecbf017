package dev.csp.engine.compile;

import com.google.common.primitives.Ints;
import dev.csp.constraints.Regular;
import dev.csp.constraints.Table;
import dev.csp.engine.filter.table.CompactTable;
import dev.csp.engine.filter.table.NegativeCompactTable;
import dev.csp.engine.filter.table.NegativeShortTable;
import dev.csp.engine.filter.table.RegularFilter;
import dev.csp.engine.filter.table.TableIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compiles the constraints that list what is allowed. */
final class Tuples {
  /** Tuples, and the column that each of their positions goes to: a repeated variable has one. */
  private record Layout(Object tuples, List<Integer> columns) {}

  private final Map<Layout, TableIndex> indexes = new HashMap<>();

  static void install(Table table, ModelCompiler network) {
    if (table.terms().isEmpty()) {
      requireThat(table.isAllowed() == (table.size() > 0), network);
      return;
    }
    Map<Integer, Integer> columnOf = new LinkedHashMap<>();
    List<Integer> columns = new ArrayList<>();
    table.terms().stream()
        .map(network::variableFor)
        .forEach(x -> columns.add(columnOf.computeIfAbsent(x, key -> columnOf.size())));
    int[] variables = Ints.toArray(columnOf.keySet());
    TableIndex index =
        network.tuples.indexes.computeIfAbsent(
            new Layout(table.tuplesKey(), columns),
            key -> new TableIndex(table, Ints.toArray(columns), network.meter()));
    if (table.isAllowed()) {
      network.add(new CompactTable(variables, index));
    } else if (index.hasWildcards()) {
      network.add(new NegativeShortTable(variables, index));
    } else {
      network.add(new NegativeCompactTable(variables, index));
    }
  }

  static void install(Regular regular, ModelCompiler network) {
    if (regular.terms().isEmpty()) {
      requireThat(regular.accepts(0), network);
    } else {
      int[] variables = network.variablesFor(regular.terms());
      network.add(new RegularFilter(variables, regular, network.meter()));
    }
  }

  private static void requireThat(boolean holds, ModelCompiler network) {
    if (!holds) {
      network.addContradiction();
    }
  }
}
