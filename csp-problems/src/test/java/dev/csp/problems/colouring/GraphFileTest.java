package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.graph.EndpointPair;
import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.ImmutableGraph;
import com.google.common.graph.MutableGraph;
import dev.csp.problems.InputException;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFileTest {
  private static final String DIMACS = "c demo\np edge 4 2\ne 1 2\ne 3 2\n";
  private static final String NAMED = "São Paulo,Paraná\nParaná,Santa Catarina\n";

  private static GraphFile read(String text) throws IOException {
    return GraphFile.read(new StringReader(text), "sample");
  }

  private static GraphFile read(String text, GraphFormat format) throws IOException {
    return GraphFile.read(new StringReader(text), "sample", format);
  }

  /** Asserts that the graph is a path through the first three vertices, and has the others. */
  private static void assertPath(Graph<String> graph, String... vertices) {
    assertThat(graph.nodes()).containsExactly(vertices);
    assertThat(graph.edges())
        .containsExactlyInAnyOrder(
            EndpointPair.unordered(vertices[0], vertices[1]),
            EndpointPair.unordered(vertices[1], vertices[2]));
    assertThat(graph).isEqualTo(ImmutableGraph.copyOf(graph));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        DIMACS,
        "\uFEFFc\r\n\r\nP COL 4 2\r\n  E\t1  2 \r\nc---\r\ne 2 3",
        "p edge 4 4\re 1 2\re 2 1\re 2 3\re 3 2\r",
        "```\n" + DIMACS + "```\n\u001A",
        "\"c\",\"demo\"\n\"p\",\"edge\",\"4\",\"2\"\n\"e\",\"1\",\"2\",\n\"e\",\"2\",\"3\",\n",
        "p edge 4 2\nd 2 2\nv 1 0.5 0.5\nn 1 7\nx MINLENGTH 3\ne 1 2 9\ne 2 3\n",
        "p edges 4 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n"
      })
  void readsDimacs(String text) throws IOException {
    assertPath(read(text).graph(), "1", "2", "3", "4");
    assertThat(read(text).warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        NAMED,
        "from,to\n" + NAMED,
        "state 1,state 2\n" + NAMED,
        "first,second\n" + NAMED,
        "From state,To state\n" + NAMED,
        "#a,b\n" + NAMED,
        "#Paraná,São Paulo\n" + NAMED,
        "# Brazil, south\nState,Neighbour\n,\n" + NAMED,
        "\uFEFFSource;Target;\r\nSão Paulo ; Paraná;\r\n;;\r\nParaná;Santa Catarina;\r\n",
        "São Paulo\tParaná\nParana\u0301\tSanta Catarina",
        "\"São Paulo\"  Paraná\n Paraná \"Santa Catarina\" \n",
        "\"São Paulo\", \"Paraná\"\n\"Paraná\",\"Santa Catarina\"\n",
        "São\u00a0Paulo,Paraná\nParaná,Santa  Catarina\nSanta\u202fCatarina,Paraná\n",
        "```csv\n" + NAMED + "```\n",
        "| from | to |\n|---|:--|\n| São Paulo | Paraná |\n| Paraná | Santa Catarina |\n",
        "São Paulo - Paraná\nParaná -> Santa Catarina\n",
        "[\n('São Paulo', 'Paraná'),\n(“Paraná”, “Santa Catarina”)\n]",
        ",,\n,São Paulo,Paraná\n,Paraná\u200B,Santa Catarina\n",
        "von,nach\nSão Paulo,Paraná\n\uFEFFvon,nach\nParaná,Santa Catarina\n",
        "State,Borders with\n-----,----\n" + NAMED,
        "to,from\nParaná,São Paulo\nSanta Catarina,Paraná\n"
      })
  void readsEdgeLists(String text) throws IOException {
    assertPath(read(text).graph(), "São Paulo", "Paraná", "Santa Catarina");
    assertThat(read(text).warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Southern Brazil\n\nfrom,to\n" + NAMED,
        "São Paulo,Paraná,1.5\nParaná,Santa Catarina,2\n",
        "id,source,target\n1,São Paulo,Paraná\n2,Paraná,Santa Catarina\n",
        NAMED + "Paraná,Paraná\n"
      })
  void warnsOfWhatItLeavesOut(String text) throws IOException {
    assertPath(read(text).graph(), "São Paulo", "Paraná", "Santa Catarina");
    assertThat(read(text).warnings()).hasSize(1);
  }

  @Test
  void aPairOfColumnsMayFollowAnother() throws IOException {
    assertPath(read("id,node1,node2\n1,7,8\n2,8,9\n").graph(), "7", "8", "9");
    assertPath(read("weight u v\n0.5 7 8\n2 8 9\n").graph(), "7", "8", "9");
    assertPath(
        read("student,exam A,exam B\nJo,Art,Law\nAl,Law,Music\n").graph(), "Art", "Law", "Music");
    assertPath(read("here,there\n7,8\n8,9\n").graph(), "7", "8", "9");
    assertPath(read("Kent,11,12\n11,Ely,5\n").graph(), "Kent", "11", "Ely");
  }

  @Test
  void namesMayLookLikeSomethingElse() throws IOException {
    assertPath(read("c e\ne p\n").graph(), "c", "e", "p");
    assertPath(read("from,to\nto,via\n").graph(), "from", "to", "via");
    assertPath(read("1-2\n2-3\n").graph(), "1", "2", "3");
    assertPath(read("a-b c\nc d-e\n").graph(), "a-b", "c", "d-e");
    assertPath(read("1 2 {}\n2 3 {'weight': 4}\n").graph(), "1", "2", "3");
    assertPath(read(",0,1\n0,7,8\n1,8,9\n").graph(), "7", "8", "9");
    assertPath(read("v1 v2\nv2 v3\n").graph(), "v1", "v2", "v3");
    assertPath(
        read("\"a,b\",\"\"\"c\"\"\"\n\"\"\"c\"\"\",d\ne,\n").graph(), "a,b", "\"c\"", "d", "e");
    assertPath(read("Bath, UK;York, UK\nYork, UK;Ely\n").graph(), "Bath, UK", "York, UK", "Ely");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "p edge 2 2/e 1 2/e 2 2|3|self-loop on vertex 2",
        "p edge 3 1/e 1 2/e 2 3|1|all were read",
        "My graph/p edge 2 1/e 1 2|1|as a title",
        "Map/1 2/2 3|1|as a title",
        "a b/b c/d|3|a vertex with no edge"
      })
  void aWarningNamesItsLine(String text, int line, String reason) throws IOException {
    assertThat(read(text.replace('/', '\n')).warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.line()).hasValue(line))
        .asString()
        .contains("sample, line " + line, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/ /|0|no graph",
        "from,to|0|no graph",
        "c nothing but a remark|0|is missing",
        "c/e 1 2|2|before the header",
        "p edge 2 1/p edge 2 1|2|second header",
        "p edge 2 1/e 1 3|2|vertex 3 is outside",
        "p edge 2 1/e 0 1|2|vertex 0 is outside",
        "p edge 2 1/e 1|2|e VERTEX VERTEX",
        "p edge 2 1/e 1 x|2|whole number",
        "p edge 2 1/junk/e 1 2|2|junk",
        "p cnf 2 1/1 2 0|1|p edge VERTICES",
        "p edge 4 3/e 1 2/e 2 3|1|declares 3 edges but the file has 2",
        "p edge 2000000000 1|1|1000000 vertices",
        "p edge 5 99999999999999999999|1|10000000 edges",
        "1 2 3/2 3/3 4|1|list of neighbours",
        "state,neighbour,neighbour/a,b,c|2|list of neighbours",
        "{\"nodes\": []}|1|JSON",
        "*Vertices 2/*Edges/1 2|1|Pajek",
        "%%MatrixMarket matrix/2 2 1/1 2|1|Matrix Market",
        "a,b/b,c/c d|3|separated by a comma",
        "a b/b c/c;d|3|separated by blanks",
        "a b/a c/New York b|3|3 fields",
        "a,b/b,\"c|2|quoted name"
      })
  void anErrorNamesItsLineAndCause(String text, int line, String reason) {
    assertThatThrownBy(() -> read(text.replace('/', '\n')))
        .isInstanceOfSatisfying(
            InputException.class, error -> assertThat(error.line().orElse(0)).isEqualTo(line))
        .hasMessageContaining(reason);
  }

  @Test
  void aNameMayHoldAnotherSeparator() throws IOException {
    assertPath(read("Doe, J;Maths\nMaths;Roe, R\n").graph(), "Doe, J", "Maths", "Roe, R");
    assertPath(read("Paris, Texas;Paris\nParis;Lyon\n").graph(), "Paris, Texas", "Paris", "Lyon");
  }

  @Test
  void longLinesAndManyWarningsAreBounded() throws IOException {
    assertThatThrownBy(() -> read("a,b\n" + "x".repeat(10_001)))
        .hasMessageContaining("line 2")
        .hasMessageContaining("10000 characters");
    assertThat(read("a,a\n".repeat(150)).warnings()).hasSize(101).last().asString().endsWith("50");
  }

  @Test
  void filesAreUtf8(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("map.csv"), NAMED);
    assertThat(GraphFile.read(file).graph()).isEqualTo(read(NAMED).graph());
    for (var charset : List.of(StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16)) {
      Files.writeString(file, NAMED, charset);
      assertThatThrownBy(() -> GraphFile.read(file)).hasMessageContaining("save the file as UTF-8");
    }
  }

  @Test
  void damagedTextGivesAGraphOrAnInputError() throws IOException {
    Random random = new Random(1);
    String noise = "pec 0129-,;\t\"#\n\r\0\u00a0\u2003\uFEFF\uFFFE\u200B|>:'([{}])`";
    List<String> samples =
        List.of(
            DIMACS,
            NAMED,
            "from\tto\tw\n1\t2\t3\n",
            "u v\n\"a b\" c\n",
            "a: b, c\nb: a\nc: a\n",
            ",a,b\na,0,1\nb,1,0\n",
            "011\n101\n110\n",
            "3 2\n1 2\n2 3\n",
            "1 a\n2 b\n#\n1 2\n",
            ":Fa@x^\n",
            "graph { a -- {b \"c\"} [w=<1>] }",
            "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]");
    int refused = 0;
    for (int round = 0; round < 4_000; round++) {
      StringBuilder text = new StringBuilder(samples.get(round % samples.size()));
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(3),
            Character.toString(noise.charAt(random.nextInt(noise.length())))
                .repeat(random.nextInt(200) == 0 ? 5_000 : 1));
      }
      try {
        Graph<String> graph = read(text.toString()).graph();
        assertThat(graph.nodes()).doesNotContain("");
        SampleGraphs.assertProper(graph, Colouring.of(graph).fewestColours(Solver.standard()));
      } catch (InputException error) {
        refused++;
      }
    }
    assertThat(refused).isBetween(400, 3_600);
  }

  @Test
  void aRandomGraphInARandomSpellingReadsBack() throws IOException {
    Random random = new Random(2);
    List<String> names =
        List.of(
            "São Paulo",
            "Bath, UK",
            "Côte d'Or",
            "a;b",
            "5\" pipe",
            "Ely",
            "17",
            "北京",
            "Saint-Denis",
            "#1",
            "x|y",
            "A - B",
            "(old)");
    int refused = 0;
    for (int round = 0; round < 500; round++) {
      String separator = List.of(",", ";", "\t", " ", ", ").get(random.nextInt(5));
      boolean quoteAll = random.nextBoolean();
      UnaryOperator<String> spell =
          name ->
              quoteAll || !name.matches(separator.isBlank() ? "[\\p{L}\\d'-]+" : "[\\p{L}\\d' -]+")
                  ? '"' + name.replace("\"", "\"\"") + '"'
                  : name;
      String end =
          (random.nextBoolean() ? "" : separator)
              + List.of("\n", "\r\n", "\r", "\n\n").get(random.nextInt(4));
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "" : "\uFEFF");
      text.append(random.nextBoolean() ? "" : "Source" + separator + "Target" + end);
      MutableGraph<String> graph = GraphBuilder.undirected().build();
      for (int edge = random.nextInt(3, 12); edge > 0; edge--) {
        List<String> ends =
            random.ints(0, names.size()).distinct().limit(2).mapToObj(names::get).toList();
        graph.putEdge(ends.get(0), ends.get(1));
        text.append(spell.apply(ends.get(0)) + separator + spell.apply(ends.get(1)) + end);
      }
      assertThat(read(text.toString(), GraphFormat.EDGES).graph()).as("%s", text).isEqualTo(graph);
      try {
        assertThat(read(text.toString()).graph()).as("%s", text).isEqualTo(graph);
      } catch (InputException unclear) {
        assertThat(unclear).hasMessageContaining("--format edges ");
        refused++;
      }
    }
    // These have an edge that touches no other, and so could be a header or a remark.
    assertThat(refused).isLessThan(75);
  }

  @ParameterizedTest
  @ValueSource(strings = {"KENT", "Kent.", "Ként", "Kent # home", "Ｋｅｎｔ"})
  void namesThatAreNearlyTheSameStayApartOnlyOnRequest(String other) throws IOException {
    String text = "Kent,Surrey\nSurrey," + other + "\n" + other + ",Surrey";
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("line 2", other, "--format edges");
    GraphFile file = read(text, GraphFormat.EDGES);
    assertPath(file.graph(), "Kent", "Surrey", other);
    assertThat(file.warnings()).singleElement().asString().contains("line 2", "\"Kent\"", other);
  }
}
