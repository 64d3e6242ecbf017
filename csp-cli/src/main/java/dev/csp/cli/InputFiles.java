package dev.csp.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Opens the files that the user names, and reports one that cannot be read as bad input. */
final class InputFiles {
  private static final String STANDARD_INPUT = "-";

  @FunctionalInterface
  interface Reading {
    void run() throws IOException;
  }

  private InputFiles() {}

  /** Opens {@code file}, or standard input if it is {@code -}. */
  static Reader open(String file, Terminal terminal) throws IOException {
    InputStream bytes =
        file.equals(STANDARD_INPUT) ? terminal.in() : Files.newInputStream(Path.of(file));
    return new InputStreamReader(bytes, UTF_8);
  }

  /** Returns what messages call {@code file}. */
  static String nameOf(String file) {
    return file.equals(STANDARD_INPUT) ? "standard input" : file;
  }

  static void reading(String file, Reading action) {
    try {
      action.run();
    } catch (IOException e) {
      throw unreadable(file, e);
    } catch (UncheckedIOException e) {
      throw unreadable(file, requireNonNull(e.getCause()));
    } catch (InvalidPathException e) {
      throw new UsageException(file + ": " + e.getReason());
    }
  }

  private static UsageException unreadable(String file, IOException cause) {
    String reason = cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      reason = "no such file";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileSystemException other) {
      reason = other.getReason();
    }
    return new UsageException(file + ": " + reason);
  }
}
