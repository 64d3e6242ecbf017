package dev.csp.engine.search;

import dev.csp.engine.learning.Learner;
import java.util.List;

/** One search's link to others of the same flat model. Nogoods are {@link Learner#export}ed. */
public interface NogoodExchange {
  /** Returns whether {@code nogood}, just learnt, is worth passing on. */
  boolean wants(long[] nogood);

  void send(long[] nogood);

  /** Returns the nogoods that have come since the last call. */
  List<long[]> receive();
}
