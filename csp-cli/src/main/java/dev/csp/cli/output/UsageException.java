package dev.csp.cli.output;

import java.util.function.Supplier;

/** A request that cannot be met, with the one message that the user is to see. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }

  /** Makes a library call whose refusal of its arguments is the user's mistake. */
  public static <T> T onRefusal(Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException refusal) {
      throw new UsageException(String.valueOf(refusal.getMessage()));
    }
  }
}
