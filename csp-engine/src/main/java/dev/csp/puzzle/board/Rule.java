package dev.csp.puzzle.board;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import java.util.LinkedHashSet;
import java.util.List;

/** A constraint, as something to reason with. */
public abstract class Rule {
  public final Constraint constraint;

  /** Its variables, each once. */
  public final List<IntVar> scope;

  /** Their numbers in the store. */
  public final int[] ids;

  /** Whether the wave of consequences that is being gathered has reached it. */
  public boolean isWoken;

  public Rule(Constraint constraint) {
    this.constraint = constraint;
    this.scope = List.copyOf(new LinkedHashSet<>(constraint.scope()));
    this.ids = scope.stream().mapToInt(IntVar::index).toArray();
  }

  /** Adds the easy consequences of this rule, and returns false at a contradiction. */
  public abstract boolean apply(Board board);

  /**
   * Returns as few of {@code reasons} as still force {@code conclusions}. No conclusions stand for
   * a contradiction.
   */
  public List<Fact> pare(List<Fact> reasons, List<Atom> conclusions) {
    return reasons;
  }
}
