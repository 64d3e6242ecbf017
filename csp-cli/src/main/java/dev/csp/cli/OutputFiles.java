package dev.csp.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the files that the user names, and reports one that cannot be written as bad usage. */
final class OutputFiles {
  private OutputFiles() {}

  /** Refuses a file that plainly cannot be written, without touching it. */
  static void check(Path file) {
    if (Files.isDirectory(file)) {
      throw new UsageException(file + " is a folder; name a file");
    }
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      throw new UsageException(file + ": there is no folder " + folder);
    }
    if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new UsageException(file + ": permission denied");
    }
  }

  static void write(Path file, String text) {
    InputFiles.reading(file.toString(), () -> Files.writeString(file, text));
  }
}
