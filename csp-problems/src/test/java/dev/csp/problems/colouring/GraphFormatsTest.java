package dev.csp.problems.colouring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.graph.Graph;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jgrapht.generate.GnpRandomGraphGenerator;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.nio.GraphExporter;
import org.jgrapht.nio.csv.CSVExporter;
import org.jgrapht.nio.csv.CSVFormat;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.gml.GmlExporter;
import org.jgrapht.nio.graph6.Graph6Sparse6Exporter;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.util.SupplierUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * In these tables ¶ ends a line, and a graph is written as its edges and its lone vertices, with ¬
 * for a hyphen in a name.
 */
class GraphFormatsTest {
  private static final String GRAPHML = "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>";

  private static Graph<String> read(String text, String name) throws IOException {
    return GraphFile.read(new StringReader(text.replace('¶', '\n')), name).graph();
  }

  private static Graph<String> read(String text, GraphFormat format) throws IOException {
    return GraphFile.read(new StringReader(text.replace('¶', '\n')), "sample", format).graph();
  }

  private static Graph<String> graph(String edges) {
    MutableGraph<String> graph = GraphBuilder.undirected().build();
    for (String edge : edges.split(" ", -1)) {
      String[] ends = edge.replace('_', ' ').split("-", -1);
      if (ends.length == 1) {
        graph.addNode(ends[0].replace('¬', '-'));
      } else {
        graph.putEdge(ends[0].replace('¬', '-'), ends[1].replace('¬', '-'));
      }
    }
    return graph;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          NEIGHBOURS § a: b c d¶b: a c¶c: a b d¶d: a c § a-b a-c a-d b-c c-d
          NEIGHBOURS § e; a¶a; b, c, d, e¶b; a, c¶c; a, b, d¶d; a, c § a-b a-c a-d b-c c-d a-e
          NEIGHBOURS § a: b, c¶b: c¶d: § a-b a-c b-c d
          NEIGHBOURS § a:b,c¶b:a,c¶c:a,b § a-b a-c b-c
          NEIGHBOURS § a -> b, c¶b -> a, c¶c -> a, b § a-b a-c b-c
          NEIGHBOURS § a,b;c¶b,a;c¶c,a;b § a-b a-c b-c
          NEIGHBOURS § a,b c¶b,a c¶c,a b § a-b a-c b-c
          NEIGHBOURS § a,b,c,¶b,a,,¶c,a,, § a-b a-c
          NEIGHBOURS § 1 2 3¶2 1 3¶3 1 2 § 1-2 1-3 2-3
          NEIGHBOURS § `# one way¶1 2 3¶2 3¶3¶4` § 1-2 1-3 2-3 4
          NEIGHBOURS § 0: [1, 2]¶1: [0]¶2: [0]¶3: [] § 0-1 0-2 3
          NEIGHBOURS § Vertex: Neighbours¶a: b¶b: a § a-b
          NEIGHBOURS § My map¶state,borders¶a,"b, c"¶b,"a, c"¶c,"a, b" § a-b a-c b-c
          NEIGHBOURS § state,neighbour 1,neighbour 2¶a,b,c¶b,c, § a-b a-c b-c
          NEIGHBOURS § Kent: East Sussex¶East Sussex: Kent § Kent-East_Sussex
          MATRIX § ,a,b,c,d¶a,0,1,1,1¶b,1,0,1,0¶c,1,1,0,1¶d,1,0,1,0 § a-b a-c a-d b-c c-d
          MATRIX § 0111¶1010¶1101¶1010 § 1-2 1-3 1-4 2-3 3-4
          MATRIX § 0 1 1¶1 0 0¶1 0 0 § 1-2 1-3
          MATRIX § My graph¶0 1 1¶1 0 0¶1 0 0 § 1-2 1-3
          MATRIX § 3¶0 1 1¶0 0 0¶0 0 0 § 1-2 1-3
          MATRIX § [[0, 2.5, 0],¶ [2.5, 0, 7],¶ [0.0, 7, 0]] § 1-2 2-3
          MATRIX § ,a,b,c¶a,NA,1,0¶b,1,NA,1¶c,0,1,NA § a-b b-c
          MATRIX § a b c¶a 0 1 0¶b 1 0 1¶c 0 1 0 § a-b b-c
          MATRIX § a,b,c¶0,1,0¶1,0,1¶0,1,0 § a-b b-c
          MATRIX § a 0 1 0¶b 1 0 1¶c 0 1 0 § a-b b-c
          MATRIX § ,0,1,2¶0,0,1,0¶1,1,0,1¶2,0,1,0 § 0-1 1-2
          MATRIX § 0,1,2¶0,1,0¶1,0,1¶0,1,0 § 0-1 1-2
          MATRIX § Clashes;;;¶exam;a;b;c¶c;;x;¶a;;X;¶b;x;;x § a-b b-c
          EDGES_WITH_COUNTS § 5 4¶1 2¶2 3¶3 4¶1 5 § 1-2 2-3 3-4 1-5
          EDGES_WITH_COUNTS § 3 2¶0 1 9¶1 2 8 § 0-1 1-2
          EDGES_WITH_COUNTS § 3¶1 2¶2 3 § 1-2 2-3
          NEIGHBOURS § a: b¶b: a¶c: none¶d: - § a-b c d
          NEIGHBOURS § 3¶0: 1 2¶1: 0¶2: 0 § 0-1 0-2
          MATRIX § id,1,2,3¶1,0,1,0¶2,1,0,1¶3,0,1,0 § 1-2 2-3
          MATRIX § - 1 2¶1 - 0¶2 0 - § 1-2 1-3
          MATRIX § [[0. 1. 0.]¶ [1. 0. 1.]¶ [0. 1. 0.]] § 1-2 2-3
          MATRIX § {0, 1, 0},¶{1, 0, 1},¶{0, 1, 0} § 1-2 2-3
          EDGES_WITH_COUNTS § 3¶2¶0 1¶1 2 § 0-1 1-2
          EDGES_WITH_COUNTS § 3 2¶1 2¶2 1¶1 3¶3 1 § 1-2 1-3
          EDGES_WITH_COUNTS § 3 2¶1 2¶1 3¶0 0 § 1-2 1-3
          EDGES_WITH_COUNTS § 5 3¶1 2¶2 3¶1 3 § 1-2 2-3 1-3 4 5
          DIMACS § p edge 3 4¶e 1 2¶e 2 3 § 1-2 2-3
          EDGES § WA NT¶NT SA¶T § WA-NT NT-SA T
          EDGES § r-1 r-2¶r-2 r-3 § r¬1-r¬2 r¬2-r¬3
          EDGES § Ash,Elm¶Elm,Fir¶Oak § Ash-Elm Elm-Fir Oak
          EDGES § 1 -- 2;¶2 -- 3; § 1-2 2-3
          EDGES § 1-2,¶2-3,¶3-4 § 1-2 2-3 3-4
          EDGES § {1, 2},¶{2, 3} § 1-2 2-3
          EDGES § edge(1,2).¶edge(2,3). § 1-2 2-3
          EDGES § - Ash, Elm¶- Elm, Fir § Ash-Elm Elm-Fir
          EDGES § * Ash -- Elm¶* Elm -- Fir § Ash-Elm Elm-Fir
          EDGES § a,b¶c,d § a-b c-d
          EDGES § Congo (DRC),Congo¶Congo,Gabon § Congo_(DRC)-Congo Congo-Gabon
          TGF § 1 Ash¶2 Elm¶# edges¶1 2 § Ash-Elm
          NEIGHBOURS § Adjacency list:¶a: b¶b: a § a-b
          NEIGHBOURS § Tree;Next to¶a;b, c¶b;a¶c;a § a-b a-c
          MATRIX § 0,1,2,3,4¶1,0,1,0,0¶2,1,0,0,0¶3,0,0,0,1¶4,0,0,1,0 § 1-2 3-4
          EDGES_WITH_COUNTS § 4 4¶1 2¶2 3¶1 3¶3 1 § 1-2 2-3 1-3 4
          EDGES § g.add_edge(a, b)¶g.add_edge(b, c) § a-b b-c
          MATRIX § ,A,B,C¶a,0,1,0¶b,1,0,1¶c,0,1,0 § A-B B-C
          EDGES § from,to¶3,2¶1,2¶2,3 § 1-2 2-3
          EDGES_WITH_HEADER § Person,Friend,Since¶Ann,Bo,2020¶Bo,Cy,2021 § Ann-Bo Bo-Cy
          EDGES § Kent,East Sussex¶Surrey,Kent § Kent-East_Sussex Surrey-Kent
          EDGES § Kent,"Bristol, City of"¶Surrey,Kent § Kent-Bristol,_City_of Surrey-Kent
          EDGES § a,b¶b,1 § a-b b-1
          EDGES § 0 1¶1 0 § 0-1
          EDGES § 1 2¶3 4 § 1-2 3-4
          EDGES § n7 n9¶n1 n2 § n7-n9 n1-n2
          EDGES § 1 2 5¶1 3 7¶2 3 1 § 1-2 1-3 2-3
          EDGES § (1, 2, 5)¶(2, 3, 7) § 1-2 2-3
          EDGES § 9:00,9:30¶9:30,10:00 § 9:00-9:30 9:30-10:00
          EDGES § 1 2¶2 3¶#¶1 3¶3 4 § 1-2 2-3 1-3 3-4
          TGF § 1 Ash¶2 Birch¶3 Red Oak¶#¶1 2 near¶2 3 § Ash-Birch Birch-Red_Oak
          TGF § 1 Ash¶2 Ash¶3¶#¶1 2 § 1-2 3
          GRAPH6 § Cz § 0-1 0-2 1-2 1-3 2-3
          GRAPH6 § >>graph6<<DQc¶ § 0-2 0-4 1-3 3-4
          GRAPH6 § :Fa@x^ § 0-1 0-2 1-2 5-6 3 4
          DOT § graph { a -- b -- c; d } § a-b b-c d
          DOT § graph { a -- {b c}; b -- {c d} } § a-b a-c b-c b-d
          DOT § strict DiGraph "G" { a, b -> c, d [w=1][x="]"] } § a-c a-d b-c b-d
          DOT § graph { subgraph s { a -- b } c -- subgraph s { {d} } } § a-b c-a c-b c-d
          DOT § /* x */ graph { rankdir=LR node [a=<<b>it's</b>>] a:p:n -- 北京 // b -- c¶} § a-北京
          DOT § graph { "a" + " b" -- "say \\"c\\""; "node" -- 1.5 } § a_b-say_"c" node-1.5
          GML § Creator "x" graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ] § 1-2
          GML § graph [ edge [ source 5000000000 target 2 w +INF ] node [ id 2 ] node [ id 5000000000 ] ] § 5000000000-2
          GML § graph¶[ node [ id 1 label "Z&#252;rich" graphics [ id 9 x 1E-5 ] ] ] § Zürich
          GRAPHML § <graphml><graph><node id="a b"><graph><node id="c"/></graph></node><node id="d"/><edge source="c" target="d"/></graph></graphml> § a_b c-d
          GRAPHML § <graphml><key id="k" for="node" attr.name="label"/><graph><node id="n0"><data key="k">A &amp; B</data></node></graph></graphml> § A_&_B
          """)
  void aFileThatFitsOneFormatIsReadWithOrWithoutItsName(
      GraphFormat format, String text, String edges) throws IOException {
    assertThat(read(text, format)).isEqualTo(graph(edges));
    assertThat(read(text, "sample.txt")).isEqualTo(graph(edges));
    assertThat(read("\uFEFF" + text.replace("¶", "\r\n") + "\r\n\r\n", "-"))
        .isEqualTo(graph(edges));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          Person,Friend¶Ann,Bo¶Bo,Cy¶Ann,Cy § EDGES_WITH_HEADER § Ann-Bo Bo-Cy Ann-Cy
          Person,Friend¶Ann,Bo § EDGES § Person-Friend Ann-Bo
          Map¶a b¶b c § EDGES_WITH_HEADER § a-b b-c
          Map¶a b¶b c § EDGES § Map a-b b-c
          5 2¶1 2¶2 3 § EDGES_WITH_COUNTS § 1-2 2-3 4 5
          5 1¶5 2 § EDGES § 5-1 5-2
          5 2¶1 2¶2 3 § EDGES § 5-2 1-2 2-3
          1 2 5¶2 3 7 § EDGES § 1-2 2-3
          1 2 5¶2 3 7 § NEIGHBOURS § 1-2 1-5 2-3 2-7
          a; b, c¶b; d, e § NEIGHBOURS § a-b a-c b-d b-e
          a; b, c¶b; d, e § EDGES § a-b,_c b-d,_e
          a; b, c¶a; d¶b; d¶c; d § NEIGHBOURS § a-b a-c a-d b-d c-d
          state,neighbours¶a,"b, c" § NEIGHBOURS § a-b a-c
          Kent: East Sussex¶Surrey: Kent § NEIGHBOURS § Kent-East Kent-Sussex Surrey-Kent
          a: b¶a: c § NEIGHBOURS § a-b a-c
          Who: Whom¶a: b¶b: a § NEIGHBOURS § Who-Whom a-b
          here,there,w¶7,8,1¶7,9,3 § EDGES § 7-8 7-9
          no,who,whom¶1,Ann,Bo¶1,Bo,Cy § EDGES_WITH_HEADER § 1-Ann 1-Bo
          from,to,joined¶a,b,1¶a,c,0 § EDGES § a-b a-c
          `#java,Ann¶Ann,Bo¶Bo,Cy` § EDGES § Ann-Bo Bo-Cy
          from,to,km¶a,b,3¶Total,,3 § EDGES § a-b Total
          1,2¶2.0,1 § EDGES § 1-2 2.0-1
          a - b (4)¶a - c (2)¶b - c (2) § EDGES § a-b_(4) a-c_(2) b-c_(2)
          1,1,2¶2,1,3¶3,2,3 § EDGES § 1-2 2-3
          1 2¶2 3¶EOF § EDGES § 1-2 2-3 EOF
          a,b¶b,c¶d,none § EDGES § a-b b-c d-none
          4 6¶1 2¶2 3¶3 4 § EDGES § 4-6 1-2 2-3 3-4
          u,v¶a,b¶b,c § EDGES_WITH_HEADER § a-b b-c
          1: 2 0¶2: 1 0 § NEIGHBOURS § 1-2 1-0 2-0
          a: b, c¶b: a and c¶c: a, b § NEIGHBOURS § a-b a-c b-c b-a_and_c
          <a,b>¶<b,c> § EDGES § <a-b> <b-c>
          1 Ash¶2 Elm¶3 Fir¶1 2¶2 3 § EDGES § 1-Ash 2-Elm 3-Fir 1-2 2-3
          a: b¶b: a¶Total: 2 § NEIGHBOURS § a-b Total-2
          a: b / c¶b: a¶c: a § NEIGHBOURS § a-b a-c a-/
          3¶0 1 2¶1 0¶2 0 § NEIGHBOURS § 3 0-1 0-2
          Cz¶Cz¶C~ § EDGES § Cz C~
          1-2 2-3¶3-4 4-1 § EDGES § 1¬2-2¬3 3¬4-4¬1
          a-b, b-c § EDGES § a¬b-b¬c
          0.5 1 2¶0.7 2 3 § EDGES § 0.5-1 0.7-2
          10 1 2¶20 2 3¶10 1 3 § EDGES § 10-1 20-2
          3 2¶1 2¶2 3¶4 2¶1 2¶3 4 § EDGES § 1-2 2-3 2-4 3-4
          5¶1 2¶2 3¶3 4¶1 4¶1 3 § EDGES § 1-2 2-3 3-4 1-4 1-3 5
          Ash,Elm¶Elm,Fir¶END § EDGES § Ash-Elm Elm-Fir END
          1 2¶2 3¶-1 § EDGES § 1-2 2-3 ¬1
          a b¶b c¶Thanks § EDGES § a-b b-c Thanks
          a b¶b c¶Best wishes § EDGES § a-b b-c Best-wishes
          1 2¶2 3¶Total 2 § EDGES § 1-2 2-3 Total-2
          """)
  void anUnclearFileIsRefusedWithTheFormatThatSettlesIt(
      String text, GraphFormat format, String edges) throws IOException {
    assertThatThrownBy(() -> read(text, "sample.csv"))
        .isInstanceOf(InputException.class)
        .hasMessageMatching(".*--format " + format + "([ ;,].*)?");
    assertThat(read(text, format)).isEqualTo(graph(edges));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '§',
      quoteCharacter = '`',
      textBlock =
          """
          g.gdf § nodedef>name¶a¶b¶edgedef>node1,node2¶a,b § looks like GDF
          g.col § p edge 3 5¶e 1 2¶e 2 3 § declares 5 edges
          g.txt § a b¶a c¶b-c § "b-c" may be a list
          g.txt § 0111¶1010¶1101 § not 3 rows of 4
          g.txt § 0111¶1010¶110¶1010 § line 3: expected 4 rows of 4
          g.txt § 1 Ash¶2 Birch¶#¶1 2¶1 3 § line 5: no vertex above the # has the id 3
          g.csv § ,a,b,c¶z,0,1,1¶b,1,0,1¶c,1,1,0 § line 2: expected one row for each column
          g.csv § ,a,b,c¶a,0,1,1¶b,NA,0,1¶c,1,1,0 § line 3: expected 0, 1 or a weight
          g.tgf § My graph¶1 Ash¶2 Birch¶#¶1 2 § line 1: this may be a title
          g.tgf § 1 Ash¶2 Birch § only #
          g.g6 § Czz § take 1 characters in graph6, but there are 2
          g.g6 § Cz¶C~ § one graph on one line
          g.s6 § :~~~~~~~~ § limit of 1000000 vertices
          g.dot § graph { a -- b } graph { c -- d } § only one graph
          g.dot § graph {¶a -- b § line 2: expected "}"
          g.dot § graph {¶room-1 -- b } § line 2: expected a name
          g.dot § graph { a -- "b } § expected a name
          g.gml § graph [ node [ id 1 ]¶edge [ source 1 ] ] § line 2: this element has no target
          g.gml § graph [ node [ id 1 ]¶edge [ source 1 target 2 ] ] § line 2: no node has the id 2
          g.gml § graph [ node [ id 1 ] node [ id 1 ] ] § a second node
          g.gml § graph [ ] graph [ ] § only one graph
          g.graphml § a b § no <graphml>
          g.xml § <graphml>¶<graph></graphml> § line 2
          g.xml § <graphml><graph><node id="a"/><edge source="a" target="z"/></graph></graphml> § z not found
          g.xml § <graphml><graph><hyperedge/></graph></graphml> § hyperedge
          g.xml § <graphml><graph></graph> <graph></graph></graphml> § only one graph
          """)
  void aDamagedFileIsRefused(String name, String text, String reason) {
    assertThatThrownBy(() -> read(text, name))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void anEdgeListMayHaveTheExtensionOfDimacs() throws IOException {
    assertThat(read("a b¶b c", "g.COL")).isEqualTo(graph("a-b b-c"));
  }

  @Test
  void deepBracketsAreRefused() {
    assertThatThrownBy(() -> read("graph " + "{".repeat(9_999), "g.dot"))
        .hasMessageContaining("100 deep");
    assertThatThrownBy(() -> read("graph [" + " a [".repeat(9_999), "g.gml"))
        .hasMessageContaining("100 deep");
  }

  @Test
  void graphMlCannotDrawInAnotherFile(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "private");
    String text =
        "<!DOCTYPE graphml [<!ENTITY e SYSTEM '%s'>]>%s".formatted(other.toUri(), GRAPHML)
            + "<key id='k' for='node' attr.name='label'/>"
            + "<graph><node id='a'><data key='k'>&e;</data></node></graph></graphml>";
    assertThatThrownBy(() -> read(text, "g.graphml")).hasMessageContaining("DOCTYPE is not read");
  }

  @Test
  void whatJGraphTWritesIsReadBack() throws IOException {
    CSVExporter<Integer, DefaultEdge> matrix =
        new CSVExporter<>(String::valueOf, CSVFormat.MATRIX, ',');
    matrix.setParameter(CSVFormat.Parameter.MATRIX_FORMAT_NODEID, true);
    matrix.setParameter(CSVFormat.Parameter.MATRIX_FORMAT_ZERO_WHEN_NO_EDGE, true);
    List<GraphExporter<Integer, DefaultEdge>> exporters =
        List.of(
            matrix,
            new GmlExporter<>(String::valueOf),
            new CSVExporter<>(String::valueOf, CSVFormat.ADJACENCY_LIST, ','),
            new DOTExporter<>(String::valueOf),
            new GraphMLExporter<>(String::valueOf),
            new Graph6Sparse6Exporter<>(Graph6Sparse6Exporter.Format.GRAPH6),
            new Graph6Sparse6Exporter<>(Graph6Sparse6Exporter.Format.SPARSE6));
    for (int size : new int[] {5, 8, 16, 70}) {
      SimpleGraph<Integer, DefaultEdge> peer =
          new SimpleGraph<>(SupplierUtil.createIntegerSupplier(), DefaultEdge::new, false);
      new GnpRandomGraphGenerator<Integer, DefaultEdge>(size, 0.4, size).generateGraph(peer);
      String edges =
          Stream.concat(
                  peer.vertexSet().stream().map(String::valueOf),
                  peer.edgeSet().stream()
                      .map(edge -> peer.getEdgeSource(edge) + "-" + peer.getEdgeTarget(edge)))
              .collect(joining(" "));
      for (GraphExporter<Integer, DefaultEdge> exporter : exporters) {
        StringWriter text = new StringWriter();
        exporter.exportGraph(peer, text);
        assertThat(read(text.toString(), "-")).as("%s", text).isEqualTo(graph(edges));
      }
    }
  }
}
