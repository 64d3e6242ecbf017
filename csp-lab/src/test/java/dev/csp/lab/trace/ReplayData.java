package dev.csp.lab.trace;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The data in a trace's page, read without a browser. */
final class ReplayData {
  final JsonNode data;

  ReplayData(Trace trace) {
    String html = trace.html();
    int start = html.indexOf('>', html.indexOf("id=\"data\"")) + 1;
    try {
      data = new ObjectMapper().readTree(html.substring(start, html.indexOf("</script>", start)));
    } catch (JsonProcessingException e) {
      throw new AssertionError(e);
    }
  }

  int size() {
    return data.get("steps").size();
  }

  String kind(int step) {
    return data.get("steps").get(step).get(0).asText();
  }

  List<Integer> stepsOf(String kind) {
    return IntStream.range(0, size()).filter(step -> kind(step).equals(kind)).boxed().toList();
  }

  /** Returns each variable's values after a step. */
  List<List<Integer>> domains(int step) {
    List<List<Integer>> domains = new ArrayList<>();
    if (step < 0) {
      data.get("variables").forEach(variable -> domains.add(values(variable.get(1))));
      return domains;
    }
    JsonNode fields = data.get("steps").get(step);
    domains.addAll(domains(fields.get(1).asInt()));
    JsonNode changes = fields.get(3);
    for (int i = 0; i < changes.size(); i += 3) {
      domains.set(changes.get(i).asInt(), values(changes.get(i + 1)));
    }
    return domains;
  }

  private List<Integer> values(JsonNode number) {
    JsonNode runs = data.get("domains").get(number.asInt());
    List<Integer> values = new ArrayList<>();
    for (int i = 0; i < runs.size(); i += 2) {
      IntStream.rangeClosed(runs.get(i).asInt(), runs.get(i + 1).asInt()).forEach(values::add);
    }
    return values;
  }
}
