package dev.csp.problems.colouring;

import static dev.csp.problems.colouring.GraphFormat.DIMACS;
import static dev.csp.problems.colouring.GraphFormat.DOT;
import static dev.csp.problems.colouring.GraphFormat.EDGES;
import static dev.csp.problems.colouring.GraphFormat.GML;
import static dev.csp.problems.colouring.GraphFormat.GRAPH6;
import static dev.csp.problems.colouring.GraphFormat.GRAPHML;
import static dev.csp.problems.colouring.GraphFormat.TGF;

import com.google.common.collect.ImmutableMap;
import dev.csp.problems.InputException;
import dev.csp.problems.colouring.io.Document;
import dev.csp.problems.colouring.io.DotReader;
import dev.csp.problems.colouring.io.GmlReader;
import dev.csp.problems.colouring.io.Graph6Reader;
import dev.csp.problems.colouring.io.GraphDraft;
import dev.csp.problems.colouring.io.GraphMlReader;
import dev.csp.problems.colouring.io.NameTable;
import dev.csp.problems.colouring.io.lines.CountedEdgesReader;
import dev.csp.problems.colouring.io.lines.DimacsReader;
import dev.csp.problems.colouring.io.lines.EdgeListReader;
import dev.csp.problems.colouring.io.lines.GraphLines;
import dev.csp.problems.colouring.io.lines.MatrixReader;
import dev.csp.problems.colouring.io.lines.NeighbourListReader;
import dev.csp.problems.colouring.io.lines.Reading;
import dev.csp.problems.colouring.io.lines.Readings;
import dev.csp.problems.colouring.io.lines.SeveralGraphs;
import dev.csp.problems.colouring.io.lines.TgfReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a graph file to the reader of its format, or to every reader that it could be for. */
final class GraphReader {
  /** Formats that are not read, and that could otherwise pass for edge lists. */
  private static final ImmutableMap<String, Pattern> NOT_READ =
      ImmutableMap.of(
          "JSON", Pattern.compile("\\s*+\\[?\\s*+\\{\\s*+\""),
          "GDF", Pattern.compile("(?i)\\s*+(node|edge)def>"),
          "Matrix Market", Pattern.compile("\\s*+%%MatrixMarket"),
          "Pajek", Pattern.compile("(?i)\\s*+\\*(vertices|network)\\b"),
          "XML other than GraphML", Pattern.compile("\\s*+<(\\?xml|gexf)"));

  private final BufferedReader text;
  private final String source;
  private final @Nullable GraphFormat chosen;

  GraphReader(Reader text, String source, @Nullable GraphFormat chosen) {
    this.text = new BufferedReader(text);
    this.source = source;
    this.chosen = chosen;
  }

  GraphDraft read() throws IOException {
    Optional<GraphFormat> named = named();
    GraphFormat format = named.isPresent() ? named.get() : announced(Document.peek(text));
    if (format == null) {
      GraphLines lines = new GraphLines(text, source);
      boolean dimacs = DimacsReader.recognises(lines);
      return readLines(lines, dimacs ? EnumSet.of(DIMACS) : EnumSet.range(EDGES, TGF));
    }
    return switch (format) {
      case GRAPH6 -> readWhole(format, Graph6Reader::read);
      case DOT -> readWhole(format, DotReader::read);
      case GML -> readWhole(format, GmlReader::read);
      case GRAPHML -> readWhole(format, GraphMlReader::read);
      default -> readLines(new GraphLines(text, source), EnumSet.of(format));
    };
  }

  /** DIMACS is known by its lines, and its extensions are also given to plain edge lists. */
  private Optional<GraphFormat> named() {
    return Optional.ofNullable(chosen)
        .or(() -> GraphFormat.forFileName(source).filter(format -> format != DIMACS));
  }

  /** Returns the format whose own opening the text has, which no other format would fit. */
  private @Nullable GraphFormat announced(String start) {
    if (DotReader.recognises(start)) {
      return DOT;
    } else if (GmlReader.recognises(start)) {
      return GML;
    } else if (GraphMlReader.recognises(start)) {
      return GRAPHML;
    } else if (Graph6Reader.recognises(start)) {
      return GRAPH6;
    }
    NOT_READ.forEach(
        (name, opening) -> {
          if (opening.matcher(start).lookingAt()) {
            throw new InputException(
                source,
                1,
                "this looks like %s, which is not read; the formats are %s"
                    .formatted(name, List.of(GraphFormat.values())));
          }
        });
    return null;
  }

  private GraphDraft readWhole(GraphFormat format, BiConsumer<String, GraphDraft> reader)
      throws IOException {
    GraphDraft graph = draft(format, NameTable.exact());
    reader.accept(Document.read(text, source), graph);
    return graph;
  }

  private GraphDraft readLines(GraphLines lines, Set<GraphFormat> formats) throws IOException {
    NameTable names = NameTable.asTyped();
    List<Reading> readings = new ArrayList<>();
    for (GraphFormat format : formats) {
      GraphDraft graph = draft(format, names);
      Reading reading =
          switch (format) {
            case DIMACS -> new DimacsReader(graph);
            case EDGES -> EdgeListReader.plain(lines, graph);
            case EDGES_WITH_HEADER -> EdgeListReader.withHeader(lines, graph);
            case EDGES_WITH_COUNTS -> new CountedEdgesReader(lines, graph);
            case NEIGHBOURS -> new NeighbourListReader(lines, graph);
            case MATRIX -> new MatrixReader(lines, graph);
            case TGF -> new TgfReader(graph);
            default -> throw new AssertionError(format + " is not read by lines");
          };
      if (reading != null) {
        readings.add(reading);
      }
    }
    if (formats.size() > 1) {
      readings.add(new SeveralGraphs(lines, draft(EDGES, names)));
    }
    return Readings.theOneThatFits(readings, lines);
  }

  private GraphDraft draft(GraphFormat format, NameTable names) {
    return new GraphDraft(source, format.toString(), named().isPresent(), names);
  }
}
