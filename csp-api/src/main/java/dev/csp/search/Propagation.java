package dev.csp.search;

import dev.csp.model.Atom;
import dev.csp.model.Domains;
import dev.csp.model.IntVar;
import java.util.List;

/**
 * How much a search infers after each decision.
 *
 * <p>The first two levels are the textbook algorithms. They work through the constraints' tests,
 * and a variable counts as assigned only when the search assigns it, even if one value is left. A
 * level of your own adds to {@link #FULL}, which runs before and after it.
 */
@FunctionalInterface
public interface Propagation {
  /**
   * Tests each constraint once all its variables are assigned, and removes no values. An
   * all-different is tested pair by pair.
   */
  Propagation BACKTRACKING = BuiltInPropagation.BACKTRACKING;

  /**
   * Forward checking. After a variable is assigned, each of its constraints that has one unassigned
   * variable left removes the values of that variable which would break it. Those removals cause no
   * others.
   */
  Propagation FORWARD_CHECKING = BuiltInPropagation.FORWARD_CHECKING;

  /**
   * Runs the constraints' propagators until none can remove another value. This is the default.
   * Where they are all domain consistent, it is maintaining arc consistency (MAC).
   */
  Propagation FULL = BuiltInPropagation.FULL;

  /**
   * Removes values that belong to no solution below {@code node}.
   *
   * @return false if there is no such solution
   */
  boolean propagate(Node node);

  /** One node of a search, as a propagation level sees it. */
  interface Node extends Domains {
    /** Returns the model's variables. */
    List<IntVar> variables();

    /** Runs the built-in inference on the changes made so far, and returns false if it fails. */
    boolean propagate();

    /** Propagates, tries {@code atom} and undoes it. Returns false if either step fails. */
    boolean survives(Atom atom);
  }
}
