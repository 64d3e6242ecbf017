package dev.csp.engine.propagation;

import dev.csp.engine.store.Store;
import dev.csp.engine.store.Unassigned;
import dev.csp.model.Atom;
import dev.csp.model.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One model's store, with the inference that runs on it. A method returns false on failure. */
public interface PropagationEngine {
  Store store();

  Unassigned unassigned();

  /** Returns whether a variable counts as assigned as soon as it has one value left. */
  boolean assignsFixedVariables();

  /** Infers what it can before any decision. It is called once. */
  boolean start();

  /** Imposes facts about the model's variables and infers from them. */
  boolean assume(List<Atom> facts);

  /** Imposes a decision and infers from it. */
  boolean decide(int x, Relation relation, int value);

  /** As {@link #decide}, for a heuristic that will undo it and wants at least forward checking. */
  boolean lookAhead(int x, Relation relation, int value);

  /** From now on, at every level, accepts only solutions whose cost is below {@code cost}. */
  void requireCostBelow(long cost);

  /** Returns the variables of whatever failed last, valid until the next call of any method. */
  int[] conflict();

  /** Returns what reports the inferences, if anybody is listening. */
  @Nullable InferenceTracer tracer();

  /** Returns the running total for the statistic of that name. */
  long propagations();
}
