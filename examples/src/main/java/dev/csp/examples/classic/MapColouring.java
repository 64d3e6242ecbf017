package dev.csp.examples.classic;

import static dev.csp.constraints.Constraints.forAll;
import static java.util.stream.Collectors.joining;

import dev.csp.model.Assignment;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.model.Var;
import dev.csp.problem.Problem;
import dev.csp.problem.View;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Colours the map of South America so that neighbours differ. */
public final class MapColouring {
  enum Colour {
    RED,
    GREEN,
    BLUE,
    YELLOW
  }

  /** Each list is a country and then some of its neighbours. */
  private static final List<List<String>> BORDERS =
      List.of(
          List.of("Argentina", "Bolivia", "Brazil", "Chile", "Paraguay", "Uruguay"),
          List.of("Bolivia", "Brazil", "Chile", "Paraguay", "Peru"),
          List.of("Brazil", "Paraguay", "Suriname", "Uruguay", "Venezuela"),
          List.of("Colombia", "Brazil", "Ecuador", "Peru", "Venezuela"),
          List.of("French Guiana", "Brazil", "Suriname"),
          List.of("Guyana", "Brazil", "Suriname", "Venezuela"),
          List.of("Peru", "Brazil", "Chile", "Ecuador"));

  private MapColouring() {}

  public static Problem problem() {
    List<String> countries = BORDERS.stream().flatMap(List::stream).distinct().sorted().toList();
    Set<Colour> palette = EnumSet.allOf(Colour.class);

    Model model = new Model();
    Keyed<String, Var<Colour>> colour = model.variables(countries, palette);
    for (List<String> border : BORDERS) {
      List<Var<Colour>> neighbours = colour.ofEach(border.subList(1, border.size()));
      model.add(forAll(neighbours, neighbour -> neighbour.ne(colour.of(border.get(0)))));
    }
    return Problem.of(model)
        .withView(
            state ->
                View.lines(palette, paint -> paint + ": " + painted(paint, colour.all(), state)));
  }

  private static String painted(Colour paint, List<Var<Colour>> countries, Assignment state) {
    return countries.stream()
        .filter(country -> state.isKnownTrue(country.eq(paint)))
        .map(Var::name)
        .collect(joining(", "));
  }
}
