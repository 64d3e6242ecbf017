package dev.csp.puzzle.board;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Why some facts hold. Most are never cited, so the reasons are found on demand.
 *
 * @param rule null if no constraint is involved
 */
public record Justification(@Nullable Rule rule, Supplier<List<Fact>> reasons) {
  /** The cause of what is given, supposed, or proved by an earlier step. */
  public static final Justification NONE = new Justification(null, List::of);
}
