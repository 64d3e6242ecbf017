package dev.csp.lab.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.primitives.ImmutableIntArray;
import dev.csp.model.IntVar;
import dev.csp.search.Propagation;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a recording as the JSON that {@code replay.js} reads. */
final class ReplayData {
  private final JsonGenerator json;

  private ReplayData(JsonGenerator json) {
    this.json = json;
  }

  static String json(Recording recording, Scenery scenery) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      new ReplayData(json).write(contents(recording, scenery));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static Map<String, Object> contents(Recording recording, Scenery scenery) {
    Recorder recorder = recording.recorder();
    Tape tape = recorder.tape;
    Map<List<String>, Integer> labels = new LinkedHashMap<>();
    List<List<?>> variables = new ArrayList<>();
    for (IntVar x : recorder.variables) {
      List<String> own = scenery.spellings().getOrDefault(x, labelsOf(x));
      int table = labels.computeIfAbsent(own, unseen -> labels.size());
      variables.add(List.of(recorder.names.of(x), tape.numberOf(x.domain()), table));
    }
    Map<String, Object> contents = new LinkedHashMap<>();
    contents.put("level", recorder.strategy().propagation().map(ReplayData::levelOf).orElse(""));
    contents.put("complete", recording.stoppedBy() == null);
    contents.put("outcome", Captions.outcome(recording));
    contents.put("stop", Captions.stop(recording));
    contents.put("stage", recorder.stage.kind.name());
    contents.put("picture", scenery.data());
    contents.put("variables", variables);
    contents.put("clued", recorder.clued.stream().map(IntVar::index).toList());
    contents.put("labels", labels.keySet());
    contents.put("texts", tape.texts.keySet());
    contents.put("domains", tape.domains.keySet().stream().map(Tape::runsOf).toList());
    contents.put("steps", tape.steps);
    return contents;
  }

  private static String levelOf(Propagation level) {
    if (level.equals(Propagation.BACKTRACKING)) {
      return "backtracking";
    }
    return level.equals(Propagation.FORWARD_CHECKING) ? "forward-checking" : "full";
  }

  /** Returns the name of each value, or none if they are plain numbers. */
  private static List<String> labelsOf(IntVar x) {
    boolean plain = x.label(x.domain()).equals(x.domain().toString());
    return plain ? List.of() : x.domain().stream().mapToObj(x::label).toList();
  }

  private void write(Object value) throws IOException {
    if (value instanceof Tape.Step step) {
      write(List.of(step.kind.name(), step.base, step.details, step.changes, step.frame));
    } else if (value instanceof ImmutableIntArray numbers) {
      json.writeArray(numbers.toArray(), 0, numbers.length());
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(field.getValue());
      }
      json.writeEndObject();
    } else {
      json.writeObject(value);
    }
  }
}
