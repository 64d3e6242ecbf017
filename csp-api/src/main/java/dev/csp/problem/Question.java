package dev.csp.problem;

import dev.csp.model.IntExpr;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Problem} asks of its model. */
public final class Question {
  /** The kinds of question. */
  public enum Kind {
    /** One solution. */
    FIND,
    /** One solution, and whether it is the only one. */
    UNIQUENESS,
    /** The number of solutions. */
    COUNT,
    /** A solution with the smallest objective. */
    MINIMIZE,
    /** A solution with the largest objective. */
    MAXIMIZE
  }

  private final Kind kind;
  private final @Nullable IntExpr objective;

  private Question(Kind kind, @Nullable IntExpr objective) {
    this.kind = kind;
    this.objective = objective;
  }

  /** Asks for one solution. */
  public static Question find() {
    return new Question(Kind.FIND, null);
  }

  /** Asks for one solution, and whether it is the only one. */
  public static Question uniqueness() {
    return new Question(Kind.UNIQUENESS, null);
  }

  /** Asks for the number of solutions. */
  public static Question count() {
    return new Question(Kind.COUNT, null);
  }

  /** Asks for a solution with the smallest {@code objective}. */
  public static Question minimize(IntExpr objective) {
    return new Question(Kind.MINIMIZE, objective);
  }

  /** Asks for a solution with the largest {@code objective}. */
  public static Question maximize(IntExpr objective) {
    return new Question(Kind.MAXIMIZE, objective);
  }

  /** Returns the kind of question. */
  public Kind kind() {
    return kind;
  }

  /** Returns what is to be minimised or maximised, if anything. */
  public Optional<IntExpr> objective() {
    return Optional.ofNullable(objective);
  }

  @Override
  public String toString() {
    return objective == null ? kind.toString() : kind + " " + objective;
  }
}
