package dev.csp.search;

import dev.csp.model.Atom;
import dev.csp.model.DomainView;
import dev.csp.model.IntVar;
import java.util.List;
import java.util.random.RandomGenerator;

/** What a heuristic sees: a live view of one search, to be read only while it is being called. */
public interface SearchState extends DomainView {
  /** Returns all the model's variables, so that each is at its own {@link IntVar#index}. */
  List<IntVar> variables();

  /**
   * Returns a new list of the variables that are not yet assigned, in the model's order. Where
   * solutions are to be distinct on some variables, the rest are listed only once those are done.
   */
  List<IntVar> unassigned();

  /**
   * Returns whether the search is done with {@code variable}. Under full propagation it is done
   * once one value is left. Under backtracking and forward checking it is done only once the search
   * has assigned it.
   */
  boolean isAssigned(IntVar variable);

  /**
   * Counts the other unassigned variables in each constraint on {@code variable}, and returns the
   * total.
   */
  int degree(IntVar variable);

  /**
   * Tries {@code decision} and undoes it. Returns how many values the other variables lost, or
   * {@link Long#MAX_VALUE} if it failed. Under plain backtracking it tries forward checking.
   */
  long valuesLostBy(Atom decision);

  /** Returns the random numbers of this search, which come from the solver's seed. */
  RandomGenerator random();
}
