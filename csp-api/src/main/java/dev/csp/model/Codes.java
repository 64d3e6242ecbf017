package dev.csp.model;

import java.util.HashMap;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** The number that stands for each value of a model's {@link Var}s. */
final class Codes {
  private final Map<Object, Integer> byValue = new HashMap<>();
  private boolean warned;

  Codes copy() {
    Codes copy = new Codes();
    copy.byValue.putAll(byValue);
    return copy;
  }

  /** Returns the number of {@code value}, giving it the next if it is new. */
  int enter(Object value) {
    return byValue.computeIfAbsent(value, key -> byValue.size());
  }

  /**
   * Warns, once, of a value that no variable has. That is legal, as models made from data often do
   * it, but by hand it is usually a slip. An enum constant cannot be mistyped.
   */
  void warnIfUnknown(Object value, Object user) {
    if (!warned && !(value instanceof Enum<?>) && !byValue.containsKey(value)) {
      warned = true;
      LoggerFactory.getLogger(Model.class)
          .warn("{} is compared with {}, which no variable can be. Is it mistyped?", user, value);
    }
  }
}
