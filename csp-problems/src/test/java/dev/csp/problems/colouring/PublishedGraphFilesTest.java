package dev.csp.problems.colouring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.graph.EndpointPair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PublishedGraphFilesTest {
  private static final Pattern EDGE = Pattern.compile("(?m)^e\\h+(\\d+)\\h+(?!\\1\\b)(\\d+)");

  @Test
  void everyFileGivesExactlyItsVerticesAndEdges() throws IOException {
    String data = System.getProperty("csp.data", "");
    assumeFalse(data.isEmpty(), "csp.data is not set");
    List<String> rows = Files.readAllLines(Path.of(data, "colouring", "known.tsv"));
    for (String row : rows.subList(1, rows.size())) {
      String[] known = row.split("\t", -1);
      Path path = Path.of(data, "colouring", known[0]);
      Set<EndpointPair<String>> listed =
          EDGE.matcher(Files.readString(path, ISO_8859_1))
              .results()
              .map(edge -> EndpointPair.unordered(edge.group(1), edge.group(2)))
              .collect(toSet());
      GraphFile file = GraphFile.read(path);

      assertThat(List.copyOf(file.graph().nodes()))
          .as(row)
          .isEqualTo(
              IntStream.rangeClosed(1, Integer.parseInt(known[1]))
                  .mapToObj(String::valueOf)
                  .toList());
      assertThat(listed).as(row).hasSize(Integer.parseInt(known[2]));
      assertThat(listed.equals(Set.copyOf(file.graph().edges()))).as(row).isTrue();
      assertThat(file.warnings()).as(row).allMatch(it -> it.reason().contains("self-loop"));
    }
  }
}
