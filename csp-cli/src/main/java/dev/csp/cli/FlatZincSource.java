package dev.csp.cli;

import java.util.List;
import picocli.CommandLine.Command;

/** The argument that names a FlatZinc file. */
@Command
final class FlatZincSource implements ProblemSource {
  @Override
  public List<Instance> instances(Terminal terminal) {
    throw new UsageException("This is not built yet");
  }
}
