package dev.csp.testkit;

import org.jspecify.annotations.Nullable;

/** Something wrong with a constraint. The message describes the whole case. */
final class Fault extends RuntimeException {
  enum Kind {
    LOST("A solution was lost"),
    INVENTED("A non-solution was accepted"),
    REPEATED("A solution was found twice"),
    WEAK("The pruning is weaker than claimed"),
    NO_FIXPOINT("Propagation stopped early"),
    STALE("Backtracking left state behind"),
    NOT_MONOTONE("The pruning depends on the order of changes"),
    MISEXPLAINED("An explanation is wrong"),
    ENDLESS("Propagation does not end"),
    THROWN("An exception was thrown");

    final String headline;

    Kind(String headline) {
      this.headline = headline;
    }
  }

  final Kind kind;

  Fault(Kind kind, String details, @Nullable Throwable cause) {
    super(kind.headline + ": " + details, cause, false, false);
    this.kind = kind;
  }
}
