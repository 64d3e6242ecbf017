package dev.csp.puzzle.deduce;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.store.Store;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.puzzle.check.Atoms;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** States what a variable has lost as a person would: as a value, as bounds, or value by value. */
final class RemovedValues {
  /** In a larger domain only the bounds are followed. */
  static final int MAX_LISTED = 1 << 16;

  /** So many values gone from one end are stated as a bound. */
  private static final int FEWEST_FOR_BOUND = 4;

  private final Meter meter;
  private final Predicate<IntVar> isNumber;

  RemovedValues(Meter meter, Predicate<IntVar> isNumber) {
    this.meter = meter;
    this.isNumber = isNumber;
  }

  /** Adds the atoms that take {@code x} from its values in {@code before} to those kept. */
  void describe(IntVar x, Store before, int min, int max, IntPredicate kept, List<Atom> news) {
    int id = x.index();
    if (min == max) {
      if (!before.isFixed(id)) {
        news.add(Atom.eq(x, min));
      }
      return;
    }
    boolean listed = before.size(id) <= MAX_LISTED;
    int[] values = listed ? Atoms.remaining(x, before) : new int[0];
    meter.spend(1 + values.length);
    boolean many = values.length > FEWEST_FOR_BOUND;
    boolean raised =
        listed
            ? many && values[FEWEST_FOR_BOUND - 1] < min && isNumber.test(x)
            : min > before.min(id);
    boolean lowered =
        listed
            ? many && values[values.length - FEWEST_FOR_BOUND] > max && isNumber.test(x)
            : max < before.max(id);
    if (raised) {
      news.add(Atom.ge(x, min));
    }
    if (lowered) {
      news.add(Atom.le(x, max));
    }
    for (int value : values) {
      if (!(raised && value < min) && !(lowered && value > max) && !kept.test(value)) {
        news.add(Atom.ne(x, value));
      }
    }
  }
}
