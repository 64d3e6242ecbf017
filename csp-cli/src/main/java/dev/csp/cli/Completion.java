package dev.csp.cli;

import dev.csp.cli.command.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh, which the build puts in the archive. */
public final class Completion {
  private Completion() {}

  /** Takes the file to write. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    Files.createDirectories(file.getParent());
    String script = AutoComplete.bash("csp", Commands.completeParser());
    // picocli would keep the shell from offering files, since a FILE that may be - is no Path.
    Files.writeString(file, script.replace("compopt +o default", "compopt -o default"));
  }
}
