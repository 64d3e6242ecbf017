package dev.csp.cli;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Writes one JSON object to a line. */
final class JsonLines {
  private final JsonGenerator generator;

  JsonLines(Output out) {
    try {
      generator = new JsonFactoryBuilder().rootValueSeparator("").build().createGenerator(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void print(Map<String, ?> object) {
    try {
      write(object);
      generator.writeRaw('\n');
      generator.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(Object value) throws IOException {
    if (value instanceof Integer number) {
      generator.writeNumber(number);
    } else if (value instanceof Number || value instanceof Boolean) {
      generator.writeObject(value);
    } else if (value instanceof int[] numbers) {
      generator.writeArray(numbers, 0, numbers.length);
    } else if (value instanceof List<?> list) {
      generator.writeStartArray();
      for (Object element : list) {
        write(element);
      }
      generator.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      generator.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        generator.writeFieldName(entry.getKey().toString());
        write(entry.getValue());
      }
      generator.writeEndObject();
    } else {
      generator.writeString(value.toString());
    }
  }
}
