package puzzles;

import dev.csp.problems.colouring.GraphFile;
import java.io.IOException;
import java.io.StringReader;

/** Prints the number of vertices in the graph that it is given. */
public final class ReadGraph {
  private ReadGraph() {}

  public static void main(String[] args) throws IOException {
    System.out.println(GraphFile.read(new StringReader(args[0]), "text").graph().nodes().size());
  }
}
