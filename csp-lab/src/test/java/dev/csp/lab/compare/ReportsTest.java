package dev.csp.lab.compare;

import static dev.csp.lab.compare.SampleExperiments.HOSTILE;
import static dev.csp.lab.compare.SampleExperiments.SEARCH;
import static dev.csp.lab.compare.SampleExperiments.counting;
import static dev.csp.lab.compare.SampleExperiments.heaviest;
import static dev.csp.lab.compare.SampleExperiments.quick;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.csp.lab.page.Units;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
  private static Standings sizes() {
    return quick()
        .sizes("queens", 4, 6, SampleExperiments::counting)
        .strategy("a", SEARCH)
        .build()
        .run();
  }

  private static List<CSVRecord> records(Standings standings) throws IOException {
    return CSVFormat.RFC4180
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(standings.csv()))
        .getRecords();
  }

  @Test
  void csvHasALineForEachRun() throws IOException {
    assertThat(records(sizes()))
        .extracting(line -> line.get("instance") + "/" + line.get("size") + "/" + line.get("count"))
        .containsExactly("queens 4/4/2", "queens 5/5/10", "queens 6/6/4");
  }

  @ParameterizedTest
  @ValueSource(strings = {HOSTILE, "+1", "-1", "@SUM(1)", "\t=1", "\r1", " =1", "\uff1d1"})
  void aNameCannotBecomeAFormula(String name) throws IOException {
    CSVRecord line =
        records(quick().seeds(-5).instance(name, counting(4)).strategy(name, SEARCH).build().run())
            .get(0);
    assertThat(List.of(line.get("strategy"), line.get("instance"))).containsOnly("'" + name);
    assertThat(line.get("seed")).isEqualTo("-5");
  }

  @Test
  void jsonListsEachInstance() throws IOException {
    JsonNode row = new ObjectMapper().readTree(sizes().json());
    assertThat(row.get("instances").findValuesAsText("count")).containsExactly("2", "10", "4");
    assertThat(row.at("/statistics/decisions").asLong())
        .isEqualTo(
            row.get("instances").findValues("decisions").stream()
                .mapToLong(JsonNode::asLong)
                .sum());
  }

  @Test
  void namesStayText() throws IOException {
    Standings standings =
        quick()
            .instance(HOSTILE, heaviest(3))
            .strategy(HOSTILE, SEARCH)
            .strategy("\u001b[2J", SEARCH)
            .build()
            .run();
    assertThat(standings.html()).doesNotContain("<script", "</text></title>");
    assertThat(standings.json())
        .hasLineCount(2)
        .contains(new ObjectMapper().writeValueAsString(HOSTILE));
    assertThat(standings.toString()).doesNotContain("\u001b");
    List<String> table = standings.toString().lines().skip(2).limit(3).toList();
    assertThat(table).allMatch(line -> line.length() == table.get(0).length());
  }

  @Test
  void aPageHasTheChartsThatFitItsData() {
    assertThat(sizes().html())
        .contains("id=\"bars\"", "id=\"growth\"", "id=\"cactus\"")
        .doesNotContain("id=\"objective\"");
    assertThat(quick().instance("digits", heaviest(3)).build().run().html())
        .contains("id=\"bars\"", "id=\"objective\"", "higher is better")
        .doesNotContain("id=\"growth\"", "id=\"cactus\"", "NaN", "Infinity");
  }

  @Test
  void aSearchWithNoDecisionsCanBeDrawn() {
    assertThat(quick().sizes("empty", 1, 3, size -> Problem.of(new Model())).build().run().html())
        .doesNotContain("NaN", "Infinity");
  }

  @Test
  void timesKeepThreeFigures() {
    assertThat(DoubleStream.of(4.5e-5, 0.012, 0.99996, 1234).mapToObj(Units::time))
        .containsExactly("0.045 ms", "12.0 ms", "1.00 s", "1,234 s");
  }

  @Test
  void aLongNameIsCutBetweenCharacters(@TempDir Path folder) throws IOException {
    Standings standings =
        SampleExperiments.quick()
            .instance("queens", SampleExperiments.counting(4))
            .strategy("\uD83D\uDC51".repeat(50), SampleExperiments.SEARCH)
            .build()
            .run();
    standings.writeHtml(folder.resolve("report.html"));
    assertThat(Files.readString(folder.resolve("report.html"))).isEqualTo(standings.html());
  }
}
