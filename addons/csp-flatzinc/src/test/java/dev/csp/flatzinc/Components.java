package dev.csp.flatzinc;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes a compiled model, which has an item to a line, apart into independent files. */
final class Components {
  private static final Pattern DECLARED = Pattern.compile("^[^:]*: (\\w+)");
  private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w*");
  private static final Pattern OUTPUT = Pattern.compile(":: *output_(var|array\\(.*?\\))");

  private final List<String> lines;
  private final Map<String, Integer> declarations = new HashMap<>();

  /** From each line to those that it needs. A variable needs every line that names it. */
  private final MutableGraph<Integer> needs = GraphBuilder.directed().build();

  Components(String flatZinc) {
    lines = flatZinc.lines().filter(line -> !line.matches("(predicate|solve|%).*")).toList();
    for (int i = 0; i < lines.size(); i++) {
      int line = i;
      needs.addNode(line);
      for (String name : NAME.matcher(lines.get(line)).results().map(MatchResult::group).toList()) {
        Integer declaration = declarations.get(name);
        if (declaration != null) {
          needs.putEdge(line, declaration);
          if (isVariable(declaration)) {
            needs.putEdge(declaration, line);
          }
        }
      }
      if (!lines.get(line).startsWith("constraint")) {
        DECLARED
            .matcher(lines.get(line))
            .results()
            .forEach(it -> declarations.put(it.group(1), line));
      }
    }
  }

  private boolean isVariable(int line) {
    return lines.get(line).startsWith("var") || !needs.successors(line).isEmpty();
  }

  /**
   * Returns a file that prints {@code outputs}, and has all that constrains them. Other names are
   * numbered afresh, so that two compilers often give the very same file.
   */
  String around(List<String> outputs) {
    assertThat(declarations.keySet())
        .as("the compiler has fixed none of them")
        .containsAll(outputs);
    List<Integer> printed = outputs.stream().map(declarations::get).toList();
    Set<Integer> kept = new TreeSet<>();
    Traverser.forGraph(needs).breadthFirst(printed).forEach(kept::add);
    StringBuilder file = new StringBuilder();
    for (int line : kept) {
      String item = lines.get(line);
      file.append(printed.contains(line) ? item : OUTPUT.matcher(item).replaceAll("")).append('\n');
    }
    Map<String, String> renamed = new HashMap<>();
    Function<String, String> rename =
        name ->
            outputs.contains(name) || !declarations.containsKey(name)
                ? name
                : renamed.computeIfAbsent(name, first -> "v" + renamed.size());
    return NAME.matcher(file).replaceAll(name -> rename.apply(name.group())) + "solve satisfy;\n";
  }
}
