package dev.csp.benchmarks.scale;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.csp.benchmarks.match.Processes;
import dev.csp.benchmarks.match.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints the time and memory that large files take, at the usual size and at ten times that. */
@Command(name = "scale", description = "Measures time and memory on large files.")
public final class ScaleRace implements Callable<Integer> {
  private static final int SUDOKU_HEAP = 16;
  private static final int GRAPH_HEAP = 256;
  private static final int EDGES_PER_VERTEX = 10;

  @Parameters(paramLabel = "SEED", arity = "0..1", description = "The default is 1.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.printf(
        "%n### Large files (`scale`)%n%nOne thread, in a new JVM for each row. Each Sudoku is proved unique; each graph gets %s colours.%n",
        ScaleRun.COLOURS);
    Tables.header(
        System.out,
        List.of(
            "Input",
            "Heap allowed, MB",
            "Reading, s",
            "Solving, s",
            "Live heap, MB",
            "Peak resident, MB"));
    Path folder = Files.createTempDirectory("csp-scale");
    try {
      sudokus(folder.resolve("puzzles.txt"));
      graphs(folder.resolve("graph.col"), folder.resolve("graph.csv"));
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return 0;
  }

  private void sudokus(Path file) throws IOException, InterruptedException {
    for (int count : List.of(100_000, 1_000_000)) {
      LargeFiles.sudokus(file, count, seed);
      measure(Tables.count(count) + " Sudokus", file, SUDOKU_HEAP);
    }
  }

  private void graphs(Path dimacs, Path csv) throws IOException, InterruptedException {
    for (int vertices : List.of(10_000, 100_000)) {
      int edges = EDGES_PER_VERTEX * vertices;
      LargeFiles.graph(dimacs, csv, vertices, edges, seed);
      String size = Tables.count(vertices) + " vertices, " + Tables.count(edges) + " edges";
      measure(size + ", DIMACS", dimacs, GRAPH_HEAP);
      measure(size + ", CSV", csv, GRAPH_HEAP);
    }
  }

  private static void measure(String name, Path file, int heap)
      throws IOException, InterruptedException {
    List<String> command = Processes.java(List.of("-Xmx" + heap + "m"), ScaleRun.class);
    command.add(file.toString());
    List<Object> cells = new ArrayList<>(List.of(name, heap));
    cells.addAll(Splitter.on('\t').splitToList(Processes.outputOf(command).strip()));
    Tables.line(System.out, cells);
  }
}
