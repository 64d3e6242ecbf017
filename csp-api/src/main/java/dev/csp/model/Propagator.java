package dev.csp.model;

/**
 * Removes values that cannot satisfy one constraint. It may remove as few as it likes, since the
 * constraint's own test still judges every assignment, but it must
 *
 * <ul>
 *   <li>never remove a value that is part of a solution of its constraint within the current
 *       domains,
 *   <li>touch only the constraint's scope, and
 *   <li>keep anything that depends on the current branch in a {@link Wiring#reversible} cell.
 * </ul>
 */
@FunctionalInterface
public interface Propagator {
  /**
   * Says what wakes this propagator. It is called once, before {@link #propagate}. A propagator
   * that watches nothing is woken by any change to its scope.
   */
  default void attach(Wiring wiring) {}

  /**
   * Prunes {@code domains}. It runs once at the start, and again after each change that it watches.
   *
   * @return false if the constraint cannot hold
   */
  boolean propagate(Domains domains);

  /**
   * Cites the few facts that keep the constraint from holding in {@code domains}, for a search that
   * learns. To explain a removal, the solver supposes the removed values, so this one method serves
   * for failures and removals alike. It is asked about past states, and must read nothing else.
   *
   * @return false if it sees no proof, in which case the solver cites the whole scope
   */
  default boolean explain(Explanation domains) {
    return false;
  }
}
