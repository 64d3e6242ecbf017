package dev.csp.plugin;

import java.util.Iterator;
import java.util.Map;
import java.util.Optional;

/**
 * A {@link Plugin}'s solver for one model. Each method declines by returning nothing, and must do
 * so for a request that it cannot honour in full; the shared search then answers.
 */
public interface Specialist {
  /**
   * What a count came to.
   *
   * @param solutions the number found
   * @param complete false if the request's {@link Monitor} stopped the count
   * @param details numbers and words to add to the statistics
   */
  record Tally(long solutions, boolean complete, Map<String, Object> details) {}

  /**
   * Divides a count into parts, which gives it threads, progress and checkpoints. The solver asks
   * this before {@link #count}.
   */
  default Optional<Parts> split(Request request) {
    return Optional.empty();
  }

  /** Counts all the solutions in one go. It is not asked for a count that keeps a checkpoint. */
  default Optional<Tally> count(Request request) {
    return Optional.empty();
  }

  /**
   * Lists the solutions lazily, each once, as a value for every variable in the model's order. The
   * solver tests each one. The list may end early only after {@link Monitor#shouldStop} says so.
   */
  default Optional<Iterator<int[]>> solutions(Request request) {
    return Optional.empty();
  }
}
