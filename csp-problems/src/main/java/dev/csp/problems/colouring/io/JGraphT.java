package dev.csp.problems.colouring.io;

import com.google.common.base.Throwables;
import dev.csp.problems.InputException;
import java.io.StringReader;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.graph6.Graph6Sparse6EventDrivenImporter;
import org.jgrapht.nio.graphml.GraphMLEventDrivenImporter;
import org.xml.sax.SAXParseException;

/** The only user of JGraphT, which is an optional dependency. */
final class JGraphT {
  private JGraphT() {}

  /** Runs one of the {@link Importers}, or says what to install. */
  static void run(GraphDraft graph, Runnable importer) {
    try {
      importer.run();
    } catch (NoClassDefFoundError | IllegalAccessError absent) {
      throw new IllegalStateException(
          ("Reading %s needs JGraphT. Add the dependency org.jgrapht:jgrapht-io and, in a module,"
                  + " \"requires org.jgrapht.io\".")
              .formatted(graph.format()),
          absent);
    }
  }

  /** A class of its own, so that nothing of JGraphT is loaded before one of these is called. */
  static final class Importers {
    private Importers() {}

    static void graph6(String line, GraphDraft graph) {
      Graph6Sparse6EventDrivenImporter importer = new Graph6Sparse6EventDrivenImporter();
      importer.addEdgeConsumer(edge -> graph.edge(1, edge.getFirst(), edge.getSecond()));
      translatingErrors(graph, () -> importer.importInput(new StringReader(line)));
    }

    static void graphMl(String text, GraphDraft graph) {
      GraphMLEventDrivenImporter importer = new GraphMLEventDrivenImporter();
      // The schema refuses what many programs write, such as an id with a blank in it.
      importer.setSchemaValidation(false);
      importer.addVertexConsumer(id -> graph.vertex(0, id));
      importer.addVertexAttributeConsumer(
          (key, value) -> {
            if (key.getSecond().matches("(?i)label|name") && value.getValue() != null) {
              graph.label(graph.find(key.getFirst()), value.getValue());
            }
          });
      importer.addEdgeConsumer(
          edge -> graph.edge(0, graph.find(edge.getFirst()), graph.find(edge.getSecond())));
      translatingErrors(graph, () -> importer.importInput(new StringReader(text)));
    }

    private static void translatingErrors(GraphDraft graph, Runnable importer) {
      try {
        importer.run();
      } catch (ImportException failure) {
        Throwable cause = Throwables.getRootCause(failure);
        Throwables.throwIfInstanceOf(cause, InputException.class);
        throw graph.error(
            cause instanceof SAXParseException xml ? xml.getLineNumber() : 0,
            "this is not valid " + graph.format() + ": " + cause.getMessage());
      }
    }
  }
}
