package dev.csp.engine.checkpoint;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The right to use a checkpoint, which the operating system takes back when a process dies. Each
 * write replaces the checkpoint, so what is locked is an empty file beside it.
 */
final class CheckpointLock {
  private static final String SUFFIX = ".csp-lock";

  /**
   * Channels to files that this process had already locked. They stay open, because POSIX drops a
   * process's lock when it closes any channel to the file.
   */
  private static final Map<Path, FileChannel> REFUSED = new HashMap<>();

  private enum Holder {
    CALLER,
    THIS_PROCESS,
    ANOTHER_PROCESS
  }

  private final Path path;
  private final FileChannel locked;
  private final FileChannel reopened;

  private CheckpointLock(Path path, FileChannel locked, FileChannel reopened) {
    this.path = path;
    this.locked = locked;
    this.reopened = reopened;
  }

  /** Locks {@code checkpoint}, a path without links, or returns null if it is in use. */
  static @Nullable CheckpointLock tryAcquire(Path checkpoint) throws IOException {
    Path path = checkpoint.getFileSystem().getPath(checkpoint + SUFFIX);
    synchronized (REFUSED) {
      FileChannel refused = REFUSED.remove(path);
      if (refused != null) {
        if (!take(path, refused)) {
          return null;
        }
        refused.close();
      }
      FileChannel locked = FileChannel.open(path, CREATE, WRITE);
      return take(path, locked) ? confirm(path, locked) : null;
    }
  }

  /** Locks {@code channel}, or else disposes of it. */
  private static boolean take(Path path, FileChannel channel) throws IOException {
    Holder holder = tryLock(channel);
    if (holder == Holder.THIS_PROCESS) {
      REFUSED.put(path, channel);
    } else if (holder == Holder.ANOTHER_PROCESS) {
      channel.close();
    }
    return holder == Holder.CALLER;
  }

  /** The last holder may have deleted the file between its opening and its locking here. */
  private static @Nullable CheckpointLock confirm(Path path, FileChannel locked)
      throws IOException {
    try {
      FileChannel reopened = FileChannel.open(path, CREATE, WRITE);
      if (tryLock(reopened) == Holder.THIS_PROCESS) {
        return new CheckpointLock(path, locked, reopened);
      }
      reopened.close();
    } catch (IOException e) {
      locked.close();
      throw e;
    }
    locked.close();
    return null;
  }

  private static Holder tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() == null ? Holder.ANOTHER_PROCESS : Holder.CALLER;
    } catch (OverlappingFileLockException e) {
      return Holder.THIS_PROCESS;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  void release() throws IOException {
    synchronized (REFUSED) {
      FileChannel refused = REFUSED.remove(path);
      try (locked;
          reopened;
          refused) {
        Files.deleteIfExists(path);
      }
    }
  }
}
