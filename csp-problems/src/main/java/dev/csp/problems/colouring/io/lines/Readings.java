package dev.csp.problems.colouring.io.lines;

import static java.util.stream.Collectors.joining;

import dev.csp.problems.InputException;
import dev.csp.problems.colouring.io.GraphDraft;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file in several formats at once, so that it is never stored, and accepts it only if they
 * leave one graph.
 */
public final class Readings {
  /** The reading whose fault is reported if none fits. */
  private final Reading usual;

  private final List<Reading> fitting;
  private @Nullable InputException usualFault;

  private Readings(List<Reading> all) {
    this.usual = all.get(0);
    this.fitting = new ArrayList<>(all);
  }

  /**
   * Returns the graph of the only reading that fits all the lines. A confirmed reading rules out
   * those that are not, and readings that give the same graph count as one.
   */
  public static GraphDraft theOneThatFits(List<Reading> all, GraphLines lines) throws IOException {
    Readings readings = new Readings(all);
    for (GraphLine next = lines.next(); next != null; next = lines.next()) {
      GraphLine line = next;
      readings.keepThoseThatPass(reading -> reading.read(line));
    }
    readings.keepThoseThatPass(Reading::finish);
    Reading taken = readings.theOnlyOne();
    if (taken instanceof EdgeListReader || taken instanceof NeighbourListReader) {
      new NameChecks(taken.graph).run();
    }
    GraphDraft graph = taken.graph;
    if (graph.firstDoubt().isPresent()) {
      throw graph.firstDoubt().get();
    }
    return graph;
  }

  private void keepThoseThatPass(Consumer<Reading> step) {
    for (int i = fitting.size() - 1; i >= 0; i--) {
      Reading reading = fitting.get(i);
      try {
        step.accept(reading);
      } catch (InputException fault) {
        fitting.remove(i);
        usualFault = reading.equals(usual) ? fault : usualFault;
        if (reading.confirmed) {
          // The format is known, so the file is damaged, and no other reading may make do with it.
          throw fault;
        }
      }
    }
    if (fitting.isEmpty() && usualFault != null) {
      throw usualFault;
    }
  }

  private Reading theOnlyOne() {
    if (fitting.stream().anyMatch(reading -> reading.confirmed)) {
      fitting.removeIf(reading -> !reading.confirmed);
    }
    List<Reading> different = new ArrayList<>();
    for (Reading reading : fitting) {
      if (different.stream().noneMatch(other -> other.graph.isSameGraph(reading.graph))) {
        different.add(reading);
      }
    }
    if (different.size() > 1) {
      throw usual.graph.error(
          0,
          different.stream()
              .map(Readings::offer)
              .collect(joining("; or ", "this can be read in several ways, so give ", "")));
    }
    return different.get(0);
  }

  private static String offer(Reading reading) {
    return "--format %s for %s (%s vertices)"
        .formatted(reading.graph.format(), reading.description(), reading.graph.size());
  }
}
