package dev.csp.problems.colouring.io;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.csp.problems.InputException;
import dev.csp.problems.colouring.graph.Adjacency;
import dev.csp.problems.text.LineReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The graph that one reader makes of a file, within the limits on its size, and the reader's
 * complaints. A line is counted from 1, and 0 stands for the whole file.
 */
public final class GraphDraft {
  private static final int MAX_VERTICES = 1_000_000;
  private static final int MAX_EDGES = 10_000_000;
  private static final int MAX_WARNINGS = 100;

  /** What bytes in another encoding turn into. */
  private static final CharMatcher GARBLED = CharMatcher.anyOf("\0\uFFFD");

  private final String source;
  private final String format;
  private final boolean chosen;
  private final NameTable table;

  /** For each name in the table, one more than its vertex, or 0 if it is not a vertex here. */
  private int[] vertexOfName = {};

  private int[] nameOfVertex = {};
  private int[] lineOfVertex = {};
  private int size;

  /** The name of the first vertex if the vertices are only numbered, and otherwise -1. */
  private int firstNumber = -1;

  private final List<String> labels = new ArrayList<>();
  private Adjacency.Builder edges = new Adjacency.Builder();
  private @Nullable Adjacency adjacency;
  private int listed;
  private int loops;
  private final List<InputException> warnings = new ArrayList<>();
  private long unlistedWarnings;
  private @Nullable InputException doubt;

  /** Starts an empty graph. The format is {@code chosen} if the user asked for it by name. */
  public GraphDraft(String source, String format, boolean chosen, NameTable table) {
    this.source = source;
    this.format = format;
    this.chosen = chosen;
    this.table = table;
  }

  public String format() {
    return format;
  }

  public boolean isChosen() {
    return chosen;
  }

  /** Returns the vertex with a name, and adds it if it is new. */
  public int vertex(int line, String written) {
    int name = table.number(written);
    vertexOfName = Ints.ensureCapacity(vertexOfName, name + 1, name / 2);
    if (vertexOfName[name] == 0) {
      checkEncoding(line, written);
      if (table.name(name).isEmpty()) {
        throw error(line, "a name has nothing in it that can be seen");
      }
      checkSize(line, size + 1L, 0);
      nameOfVertex = Ints.ensureCapacity(nameOfVertex, size + 1, size / 2);
      lineOfVertex = Ints.ensureCapacity(lineOfVertex, size + 1, size / 2);
      nameOfVertex[size] = name;
      lineOfVertex[size] = line;
      vertexOfName[name] = ++size;
    }
    return vertexOfName[name] - 1;
  }

  /** Returns the vertex with a name, or -1. */
  public int find(String written) {
    int name = table.find(written);
    return name >= 0 && name < vertexOfName.length ? vertexOfName[name] - 1 : -1;
  }

  public boolean has(String written) {
    return find(written) >= 0;
  }

  /** Makes all the vertices at once, named by the numbers from {@code first}. */
  public void numberVertices(int line, long count, int first) {
    checkSize(line, count, 0);
    size = (int) count;
    firstNumber = first;
  }

  /** Offers a better name for a vertex, which is used if all have labels and no two are alike. */
  public void label(int vertex, String label) {
    while (labels.size() <= vertex) {
      labels.add("");
    }
    labels.set(vertex, label);
  }

  /** Returns whether some vertex's label is the name of another. */
  public boolean hasLabelOfAnother() {
    return IntStream.range(0, labels.size())
        .anyMatch(vertex -> has(labels.get(vertex)) && find(labels.get(vertex)) != vertex);
  }

  /** Adds an edge, unless it is a loop. */
  public void edge(int line, int from, int to) {
    checkSize(line, 0, ++listed);
    if (from == to) {
      loops++;
      warn(line, "dropped the self-loop on vertex " + name(from) + ", which no colouring allows");
    } else {
      edges.add(from, to);
    }
  }

  public void checkSize(int line, long vertices, long edgeCount) {
    if (vertices > MAX_VERTICES) {
      throw error(line, "the graph is past the limit of " + MAX_VERTICES + " vertices");
    }
    if (edgeCount > MAX_EDGES) {
      throw error(line, "the graph is past the limit of " + MAX_EDGES + " edges");
    }
  }

  public void checkEncoding(int line, String text) {
    if (GARBLED.matchesAnyOf(text)) {
      throw error(line, LineReader.NOT_UTF_8);
    }
  }

  public int size() {
    return size;
  }

  /** Returns how many edges were given, with repeats and loops. */
  public int listed() {
    return listed;
  }

  public int loops() {
    return loops;
  }

  /** Returns what the file's edges call a vertex. */
  public String name(int vertex) {
    return firstNumber < 0
        ? table.name(nameOfVertex[vertex])
        : Integer.toString(firstNumber + vertex);
  }

  /** Returns the line that first has a named vertex. */
  public int lineOf(int vertex) {
    return lineOfVertex[vertex];
  }

  /** Returns what the user should see for each vertex. */
  public List<String> names() {
    List<String> usable =
        labels.stream()
            .map(NameTable::canonical)
            .filter(label -> !label.isEmpty() && GARBLED.matchesNoneOf(label))
            .distinct()
            .toList();
    return usable.size() == size ? usable : IntStream.range(0, size).mapToObj(this::name).toList();
  }

  /** Returns the edges, after which no more may be added. */
  public Adjacency adjacency() {
    if (adjacency == null) {
      adjacency = edges.build(size);
      edges = new Adjacency.Builder();
    }
    return adjacency;
  }

  /** Returns whether {@code other} has the same vertices and edges, in whatever order. */
  public boolean isSameGraph(GraphDraft other) {
    if (size != other.size || adjacency().edgeCount() != other.adjacency().edgeCount()) {
      return false;
    }
    Map<String, Integer> others = new HashMap<>();
    other.names().forEach(name -> others.put(name, others.size()));
    int[] twin = names().stream().mapToInt(name -> others.getOrDefault(name, -1)).toArray();
    return Ints.indexOf(twin, -1) < 0
        && IntStream.range(0, size)
            .allMatch(
                from ->
                    Arrays.stream(adjacency().neighbours(from))
                        .allMatch(to -> other.adjacency().joins(twin[from], twin[to])));
  }

  public InputException error(int line, String reason) {
    return new InputException(source, line, reason);
  }

  /** Notes something that the format itself says to leave out. */
  public void warn(int line, String reason) {
    if (warnings.size() < MAX_WARNINGS) {
      warnings.add(error(line, reason));
    } else {
      unlistedWarnings++;
    }
  }

  /**
   * Notes something that may not mean what this format takes it to mean. The file is then refused,
   * unless the user chose the format.
   *
   * @param remedy how to change the file so that it is clear
   * @param effect what choosing the format does instead
   */
  public void doubt(int line, String cause, String remedy, String effect) {
    if (chosen) {
      warn(line, cause);
    } else if (doubt == null) {
      doubt =
          error(line, "%s; %s, or give --format %s to %s".formatted(cause, remedy, format, effect));
    }
  }

  /** Returns the refusal for the first doubt. */
  public Optional<InputException> firstDoubt() {
    return Optional.ofNullable(doubt);
  }

  public List<InputException> warnings() {
    List<InputException> all = new ArrayList<>(warnings);
    if (unlistedWarnings > 0) {
      all.add(error(0, "warnings not listed: " + unlistedWarnings));
    }
    return all;
  }
}
