package dev.csp.lab.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * Where a report or a picture goes. An ordinary file is replaced in one step, or left as it was.
 * Anything else, such as a pipe or {@code /dev/stdout}, is added to.
 */
public final class OutputFile {
  private static final int MAX_LINKS = 40;

  /** The name of a stream that a process has open, on Linux or on macOS. */
  private static final Pattern DESCRIPTOR = Pattern.compile("/(dev|proc/\\d+)/fd/\\d+");

  private final Path target;

  private OutputFile(Path target) {
    this.target = target;
  }

  /** Follows symbolic links from {@code name}, and checks that their end can be written. */
  public static OutputFile at(Path name) throws IOException {
    OutputFile file = new OutputFile(followLinks(name));
    if (Files.exists(file.target) && !Files.isWritable(file.target) && !isDescriptor(file.target)) {
      throw new AccessDeniedException(name.toString());
    }
    if (!file.isStream() && !Files.isWritable(requireNonNull(file.target.getParent()))) {
      throw new FileSystemException(name.toString(), null, "permission denied in its folder");
    }
    return file;
  }

  /** As {@link Path#toRealPath}, but the file need not exist, and a descriptor is not followed. */
  public static Path followLinks(Path name) throws IOException {
    Path path = name.toAbsolutePath();
    for (int links = 0; links < MAX_LINKS; links++) {
      if (Files.isDirectory(path)) {
        throw new FileSystemException(name.toString(), null, "it is a folder; name a file");
      }
      Path folder = requireNonNull(path.getParent());
      if (!Files.isDirectory(folder)) {
        throw new FileSystemException(name.toString(), null, "there is no folder " + folder);
      }
      path = folder.toRealPath().resolve(path.getFileName());
      if (!Files.isSymbolicLink(path) || isDescriptor(path)) {
        return path;
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    throw new FileSystemException(name.toString(), null, "too many symbolic links");
  }

  private static boolean isDescriptor(Path path) {
    return DESCRIPTOR.matcher(path.toString()).matches();
  }

  /** Returns whether writing adds to what is there, instead of replacing it. */
  public boolean isStream() {
    return isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
  }

  /** Writes {@code text} in UTF-8. Half a surrogate pair in a name becomes a question mark. */
  public void write(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    if (!isStream()) {
      replace(bytes);
    } else if (isOwnDescriptor(1)) {
      // Opened afresh, a redirected stream would get a second position, and overwrite itself.
      System.out.flush();
      new FileOutputStream(FileDescriptor.out).write(bytes);
    } else if (isOwnDescriptor(2)) {
      new FileOutputStream(FileDescriptor.err).write(bytes);
    } else {
      Files.write(target, bytes, APPEND);
    }
  }

  private boolean isOwnDescriptor(int number) throws IOException {
    return isDescriptor(target) && target.equals(followLinks(Path.of("/dev/fd/" + number)));
  }

  private void replace(byte[] bytes) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(".csp-" + unique + ".tmp");
    try {
      if (Files.isReadable(target)) {
        Files.copy(target, draft, COPY_ATTRIBUTES); // For its owner and permissions.
      }
      try (OutputStream out = Files.newOutputStream(draft, CREATE, TRUNCATE_EXISTING, SYNC)) {
        out.write(bytes);
      }
      Files.move(draft, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
