package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.csp.cli.output.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** What one run of the command printed and returned. */
record CommandResult(int exitCode, String out, String err) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Runs {@code words}, split at spaces, followed by {@code more} as they are. */
  static CommandResult csp(String words, Object... more) {
    return piping("", words, more);
  }

  static CommandResult piping(String input, String words, Object... more) {
    String[] args =
        Stream.concat(
                Stream.of(words.split(" ", -1)).filter(word -> !word.isEmpty()),
                Stream.of(more).map(Object::toString))
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exitCode =
        Csp.run(
            new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false), args);
    return new CommandResult(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  static JsonNode parse(String line) {
    try {
      return JSON.readTree(line);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  CommandResult exiting(int expected) {
    assertThat(exitCode).as(err).isEqualTo(expected);
    return this;
  }

  List<JsonNode> objects() {
    return out.lines().map(CommandResult::parse).toList();
  }

  /** Returns the only object printed. */
  JsonNode object() {
    assertThat(objects()).as(err).hasSize(1);
    return objects().get(0);
  }

  List<String> statuses() {
    return objects().stream().map(object -> object.get("status").asText()).toList();
  }

  /** Checks the only object for the fields in {@code expected}, which quotes with apostrophes. */
  CommandResult has(String expected) {
    JsonNode actual = object();
    parse(expected.replace('\'', '"'))
        .properties()
        .forEach(
            field -> assertThat(actual.get(field.getKey())).as(out).isEqualTo(field.getValue()));
    return this;
  }

  CommandResult lacks(String... fields) {
    assertThat(object().fieldNames()).toIterable().doesNotContain(fields);
    return this;
  }

  void isRefused(String... fragments) {
    exiting(2);
    assertThat(out).isEmpty();
    assertThat(err).hasLineCount(1).startsWith("csp: ").contains(fragments);
  }
}
