package dev.csp.examples;

import static java.util.stream.Collectors.joining;

import dev.csp.model.Assignment;
import dev.csp.model.Model;
import dev.csp.model.Var;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import dev.csp.search.Solution;
import dev.csp.solver.Solver;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Colours the map of South America so that neighbours differ. */
public final class MapColouring implements Problem {
  enum Colour {
    RED,
    GREEN,
    BLUE,
    YELLOW
  }

  private final Model model = new Model();
  private final Map<String, Var<Colour>> countries = new TreeMap<>();

  MapColouring() {
    borders("Argentina", "Bolivia", "Brazil", "Chile", "Paraguay", "Uruguay");
    borders("Bolivia", "Brazil", "Chile", "Paraguay", "Peru");
    borders("Colombia", "Brazil", "Ecuador", "Peru", "Venezuela");
    borders("Guyana", "Brazil", "Suriname", "Venezuela");
    borders("French Guiana", "Brazil", "Suriname");
    borders("Peru", "Brazil", "Chile", "Ecuador");
    borders("Brazil", "Paraguay", "Suriname", "Uruguay", "Venezuela");
  }

  private void borders(String name, String... neighbours) {
    for (String neighbour : neighbours) {
      model.add(country(name).ne(country(neighbour)));
    }
  }

  private Var<Colour> country(String name) {
    return countries.computeIfAbsent(name, unused -> model.variable(name, Colour.class));
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public View view(Assignment state) {
    return () ->
        Arrays.stream(Colour.values())
            .map(colour -> colour + ": " + countriesIn(colour, state))
            .collect(joining("\n"));
  }

  private String countriesIn(Colour colour, Assignment state) {
    return countries.values().stream()
        .filter(country -> state.isAssigned(country.encoded()) && state.value(country) == colour)
        .map(Var::name)
        .collect(joining(", "));
  }

  public static void main(String[] args) {
    MapColouring map = new MapColouring();
    Solution solution = Solver.standard().solve(map.model()).solution().orElseThrow();
    System.out.println(map.view(solution).text());
  }
}
