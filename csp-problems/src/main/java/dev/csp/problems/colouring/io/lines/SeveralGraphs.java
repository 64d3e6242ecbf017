package dev.csp.problems.colouring.io.lines;

import com.google.common.primitives.Ints;
import dev.csp.problems.colouring.io.GraphDraft;
import java.util.List;

/** Fits a series of graphs, each under its counts, so that it is not taken for one edge list. */
public final class SeveralGraphs extends Reading {
  private final Columns columns;
  private int graphs;
  private int vertices;
  private int edgesToCome;

  public SeveralGraphs(GraphLines lines, GraphDraft graph) {
    super(graph);
    this.columns = lines.columns();
  }

  @Override
  void read(GraphLine line) {
    List<String> fields = line.isMarked() ? List.of() : columns.splitOrNone(line);
    Integer first = Ints.tryParse(Columns.field(fields, 0));
    Integer second = Ints.tryParse(Columns.field(fields, 1));
    if (first == null || second == null) {
      require(fields.size() < 2 || (edgesToCome == 0 && graphs < 2 && line.number() < 100));
    } else if (edgesToCome == 0) {
      require(Columns.width(fields) == 2);
      vertices = first;
      edgesToCome = second;
      graphs += second > 0 ? 1 : 0;
      require(second > 0 || first == 0);
    } else {
      require(Math.max(first, second) <= vertices);
      edgesToCome--;
    }
  }

  private void require(boolean fits) {
    if (!fits) {
      throw graph.error(0, "this is no series of graphs");
    }
  }

  @Override
  void finish() {
    confirmed = graphs > 1 && edgesToCome == 0;
    throw graph.error(
        0,
        "this may be %s graphs, each under its counts; give each a file of its own,"
                .formatted(graphs)
            + " or give --format edges to read every line as an edge");
  }
}
