package dev.csp.cli.source;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.csp.model.IntVar;
import dev.csp.search.Solution;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The {@code solution} field of a problem that has no form of its own. */
public final class SolutionJson {
  private SolutionJson() {}

  /** A name that several variables share is numbered from its second use: x, x#2, x#3. */
  public static Map<String, Object> byName(Solution solution) {
    Set<String> given = solution.variables().stream().map(IntVar::name).collect(toSet());
    Multiset<String> repeats = HashMultiset.create();
    Map<String, Object> values = new LinkedHashMap<>();
    for (IntVar variable : solution.variables()) {
      String name = variable.name();
      String key = name;
      while (values.containsKey(key) || (!key.equals(name) && given.contains(key))) {
        key = name + "#" + (2 + repeats.add(name, 1));
      }
      Object value = variable.decode(solution.value(variable));
      boolean isJson = value instanceof Number || value instanceof Boolean;
      values.put(key, isJson ? value : value.toString());
    }
    return values;
  }
}
