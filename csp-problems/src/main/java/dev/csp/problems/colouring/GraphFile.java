package dev.csp.problems.colouring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.graph.Graph;
import dev.csp.problems.InputException;
import dev.csp.problems.colouring.graph.CompactGraph;
import dev.csp.problems.colouring.graph.NumberedGraph;
import dev.csp.problems.colouring.io.GraphDraft;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * A graph read from text, with warnings about anything that was left out.
 *
 * <p>The caller or the file's extension names the {@link GraphFormat}. With neither, the text is
 * read if exactly one format fits all of it. Otherwise it is refused, and the message names the
 * formats to choose from.
 *
 * <p>A file may have up to 1,000,000 vertices and 10,000,000 edges. DOT, GML, GraphML and graph6
 * may have 50,000,000 characters, and the other formats 10,000 on a line.
 */
public final class GraphFile {
  /** Something in a file that did not stop it from being read, but that its owner should know. */
  public static final class Warning {
    private final InputException place;

    private Warning(InputException place) {
      this.place = place;
    }

    /** Returns the line, counted from 1, unless the warning is about the file as a whole. */
    public OptionalInt line() {
      return place.line();
    }

    /** Returns the cause alone. */
    public String reason() {
      return place.reason();
    }

    /** Returns the source, the line and the cause, as an {@link InputException} words them. */
    @Override
    public String toString() {
      return String.valueOf(place.getMessage());
    }
  }

  private final Graph<String> graph;
  private final List<Warning> warnings;

  private GraphFile(GraphDraft draft) {
    this.graph = new CompactGraph<>(NumberedGraph.of(draft.names(), draft.adjacency()));
    this.warnings = draft.warnings().stream().map(Warning::new).toList();
  }

  /**
   * Reads a UTF-8 file, in the format that its extension names or else the only one that fits it.
   *
   * @throws InputException if it does not describe a graph, could describe several, or is past a
   *     limit
   * @throws IllegalStateException if the format needs JGraphT, and that is absent
   */
  public static GraphFile read(Path file) throws IOException {
    try (Reader text = open(file)) {
      return read(text, file.toString());
    }
  }

  /**
   * Reads a UTF-8 file in the given format, whatever its extension.
   *
   * @throws InputException if it is not in that format, or is past a limit
   * @throws IllegalStateException if the format needs JGraphT, and that is absent
   */
  public static GraphFile read(Path file, GraphFormat format) throws IOException {
    try (Reader text = open(file)) {
      return read(text, file.toString(), format);
    }
  }

  /**
   * Reads {@code text} to its end as {@link #read(Path)} reads a file, and leaves it open.
   *
   * @param source what to call the text in errors and warnings; its extension may name the format
   */
  public static GraphFile read(Reader text, String source) throws IOException {
    return new GraphFile(new GraphReader(text, source, null).read());
  }

  /**
   * Reads {@code text} to its end as {@link #read(Path, GraphFormat)} reads a file, and leaves it
   * open.
   *
   * @param source what to call the text in errors and warnings
   */
  public static GraphFile read(Reader text, String source, GraphFormat format) throws IOException {
    return new GraphFile(new GraphReader(text, source, requireNonNull(format, "format")).read());
  }

  private static Reader open(Path file) throws IOException {
    return new InputStreamReader(Files.newInputStream(file), UTF_8);
  }

  /** Returns the graph: immutable, undirected, without loops, in the file's order of vertices. */
  public Graph<String> graph() {
    return graph;
  }

  /** Returns the warnings. After the first hundred, a last one says how many more there were. */
  public List<Warning> warnings() {
    return warnings;
  }
}
