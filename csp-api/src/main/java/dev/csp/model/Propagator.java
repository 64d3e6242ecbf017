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
   * learns. The same method explains a removal: the solver passes domains in which the variable has
   * only the removed values, and asks why those fail. The domains are those of an earlier moment,
   * so this method must not read anything that {@link #propagate} has stored.
   *
   * @return false if it sees no proof, in which case the solver cites the whole scope
   */
  default boolean explain(Explanation domains) {
    return false;
  }
}
