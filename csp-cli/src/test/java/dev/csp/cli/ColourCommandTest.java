package dev.csp.cli;

import static dev.csp.cli.CommandResult.csp;
import static dev.csp.cli.CommandResult.piping;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColourCommandTest {
  private static final String TRIANGLE_AND_TWO = "c demo\np edge 5 3\ne 1 2\ne 2 3\ne 1 3\n";

  @Test
  void findsTheFewestColoursForNamedVertices(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("towns.csv"), "Zürich,Bern\nBern,La Chaux\nLa Chaux,Zürich\n");
    JsonNode solution =
        csp("colour --json", file)
            .exiting(0)
            .has("{'status':'optimal','colours':3,'lowerBound':3,'objective':3}")
            .object()
            .get("solution");
    assertThat(Stream.of("Zürich", "Bern", "La Chaux").map(town -> solution.get(town).intValue()))
        .containsExactlyInAnyOrder(1, 2, 3);
    assertThat(csp("color", file).out())
        .contains("Zürich")
        .endsWith("3 colours, the fewest possible.\n");
  }

  @Test
  void asksAboutAGivenNumberOfColours() {
    piping(TRIANGLE_AND_TWO, "colour - --colours 3 --json")
        .exiting(0)
        .has("{'status':'solved','colours':3}");
    piping(TRIANGLE_AND_TWO, "color - --colors 2 --json")
        .exiting(0)
        .has("{'status':'unsatisfiable'}")
        .lacks("solution", "colours");
  }

  @Test
  void countsBeyondALong() {
    piping(TRIANGLE_AND_TWO, "colour - --colours 3 --count --json")
        .has("{'count':54,'complete':true}");
    assertThat(piping(TRIANGLE_AND_TWO, "colour - --colours 3 --count").out())
        .isEqualTo("54 colourings.\n");
    piping("p edge 70 0\n", "colour - --colours 2 --count --json")
        .has("{'count':" + BigInteger.TWO.pow(70) + "}");
  }

  @Test
  void aLimitLeavesTheBestColouringAndABound() {
    StringBuilder groetzsch = new StringBuilder();
    for (int i = 0; i < 5; i++) {
      int next = (i + 1) % 5;
      for (String edge : List.of("a%1$d a%2$d", "a%1$d b%2$d", "b%1$d a%2$d", "b%1$d hub")) {
        groetzsch.append(edge.formatted(i, next)).append('\n');
      }
    }
    JsonNode best =
        piping(groetzsch.toString(), "colour - --json --node-limit 0")
            .exiting(3)
            .has("{'status':'solved'}")
            .object();
    assertThat(best.get("solution")).hasSize(11);
    assertThat(best.get("lowerBound").intValue()).isBetween(2, 3);
    assertThat(best.get("colours").intValue()).isGreaterThanOrEqualTo(4);
  }

  @Test
  void warnsOfASelfLoop() {
    CommandResult outcome =
        piping("p edge 2 2\ne 1 2\ne 2 2\n", "colour - --json").exiting(0).has("{'colours':2}");
    assertThat(outcome.err()).contains("warning", "line 3");
  }

  @Test
  void theFormatSettlesAnUnclearFileWhereverAGraphIsRead(@TempDir Path folder) {
    String friends = "Person,Friend\nAnn,Bo\nBo,Cy\nAnn,Cy\n";
    String page = folder.resolve("page.html").toString();
    for (String command :
        List.of("colour -", "explain colour -", "compare colour -  --node-limit 99")) {
      piping(friends, command).isRefused("--format edges for", "--format edges-with-header for");
      assertThat(piping(friends, command + " --format edges-with-header").exiting(0).out())
          .doesNotContain("Person");
    }
    piping(friends, "trace colour - --format Edges-With-Header --html", page).exiting(0);
    assertThat(piping(friends, "colour - --format edges --json").object().get("solution"))
        .hasSize(5);
    piping(friends, "colour - --format pajek").isRefused("dimacs", "graphml");
  }

  @Test
  void aComparedFolderMayMixFormats(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("diamond.g6"), "Cz");
    Files.writeString(folder.resolve("path.DOT"), "graph { a -- b }");
    Files.writeString(folder.resolve("notes.txt"), "not a graph at all");
    assertThat(csp("compare colour --json", folder).exiting(0).out())
        .contains("diamond.g6", "path.DOT")
        .doesNotContain("notes.txt");
  }

  @Test
  void readsTheFormatsThatNeedJGraphT() {
    piping("Cz\n", "colour - --json").has("{'colours':3}");
    piping("<graphml><graph><node id='a'/></graph></graphml>", "colour - --json")
        .has("{'colours':1}");
  }

  @Test
  void refusesBadInput() {
    piping("p edge 2 1\ne 1 7\n", "colour - --json").isRefused("standard input, line 2");
    piping("", "colour -").isRefused("standard input");
    csp("colour absent.col").isRefused("absent.col: no such file");
    piping(TRIANGLE_AND_TWO, "colour - --count").isRefused("--colours");
    piping(TRIANGLE_AND_TWO, "colour - --colours -1").isRefused("-1");
  }

  @Test
  void refusesMoreColoursThanAVariableCanHold() {
    piping("a b", "colour - --count --colours 2147483647 --propagation full")
        .isRefused("at most 2147483646 colours");
  }
}
