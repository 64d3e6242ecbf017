package dev.csp.problems.colouring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.graph.Graph;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublishedGraphsTest {
  @Test
  void everyGraphIsReadAndColouredWithinItsKnownBounds() throws IOException {
    String data = System.getProperty("csp.data", "");
    assumeFalse(data.isEmpty(), "csp.data is not set");
    Path folder = Path.of(data, "colouring");
    List<String> rows = Files.readAllLines(folder.resolve("known.tsv"));
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.filter(file -> file.toString().endsWith(".col"))).hasSize(rows.size() - 1);
    }
    for (String row : rows.subList(1, rows.size())) {
      String[] known = row.split("\t", -1);
      Path file = folder.resolve(known[0]);
      Graph<String> graph = GraphFile.read(file).graph();
      assertThat(graph.nodes()).as(row).hasSize(Integer.parseInt(known[1]));
      assertThat(graph.edges()).as(row).hasSize(Integer.parseInt(known[2]));

      ColouringResult<String> result =
          Colouring.of(graph).fewestColours(Solver.builder().nodeLimit(10_000).build());
      assertThat(result.colours().orElseThrow())
          .as(row)
          .isGreaterThanOrEqualTo(Integer.parseInt(known[3]));
      assertThat(result.lowerBound()).as(row).isLessThanOrEqualTo(Integer.parseInt(known[4]));
      SampleGraphs.assertProper(graph, result);
      Map<String, Integer> colours = result.solution().orElseThrow();
      assertThat(Files.readAllLines(file, StandardCharsets.ISO_8859_1))
          .map(line -> line.strip().split("\\s+", -1))
          .filteredOn(words -> words[0].equals("e") && !words[1].equals(words[2]))
          .isNotEmpty()
          .noneMatch(words -> colours.get(words[1]).equals(colours.get(words[2])));
    }
  }
}
