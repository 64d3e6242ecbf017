package dev.csp.cli;

import java.util.function.Supplier;

/** A request that cannot be met, with the one message that the user is to see. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  /** Makes a library call whose refusal of its arguments is the user's mistake. */
  static <T> T onRefusal(Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException refusal) {
      throw new UsageException(String.valueOf(refusal.getMessage()));
    }
  }
}
