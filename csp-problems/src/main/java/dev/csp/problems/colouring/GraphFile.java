package dev.csp.problems.colouring;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.graph.Graph;
import dev.csp.problems.InputException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * A graph read from text, with warnings about anything that was left out or in doubt.
 *
 * <p>The content tells which of two formats it is:
 *
 * <ul>
 *   <li>DIMACS: {@code p edge 3 2}, then lines such as {@code e 1 2}. The vertices are named {@code
 *       "1"}, {@code "2"} and so on.
 *   <li>An edge list or CSV: two names on each line, separated by a comma, a semicolon, a tab, a
 *       bar, a dash, an arrow or blanks, perhaps under a header such as {@code from,to}.
 * </ul>
 *
 * <p>A file may have up to 1,000,000 vertices, 10,000,000 lines of edges, and 10,000 characters on
 * a line.
 */
public final class GraphFile {
  /** Something in a file that did not stop it from being read, but that its owner should know. */
  public static final class Warning {
    private final InputException place;

    Warning(String source, int line, String reason) {
      this.place = new InputException(source, line, reason);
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

  private GraphFile(Graph<String> graph, List<Warning> warnings) {
    this.graph = graph;
    this.warnings = warnings;
  }

  /**
   * Reads a UTF-8 file.
   *
   * @throws InputException if it does not describe a graph, or is past a limit
   */
  public static GraphFile read(Path file) throws IOException {
    try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
      return read(text, file.toString());
    }
  }

  /**
   * Reads {@code text} to its end, and leaves it open.
   *
   * @param source what to call the text in errors and warnings
   * @throws InputException if it does not describe a graph, or is past a limit
   */
  public static GraphFile read(Reader text, String source) throws IOException {
    GraphText lines = new GraphText(text, source);
    OtherFormats.refuse(lines);
    NumberedGraph<String> graph =
        DimacsReader.recognises(lines.preview())
            ? new DimacsReader(lines).read()
            : new EdgeListReader(lines).read();
    return new GraphFile(new CompactGraph<>(graph), lines.warnings());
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
