package dev.csp.engine.store;

import dev.csp.model.Domain;
import java.util.stream.IntStream;

/** Copies a variable's remaining values out of the store. */
public final class Snapshots {
  private Snapshots() {}

  /**
   * Returns the values of {@code x}, all of which are in {@code earlier}. The time taken follows
   * the number of holes, however wide the domain.
   */
  public static Domain of(Store store, int x, Domain earlier) {
    Domain inBounds = earlier.between(store.min(x), store.max(x));
    if (inBounds.size() == store.size(x)) {
      return inBounds;
    }
    if (store.isWord(x)) {
      return Domain.of(inBounds.stream().filter(value -> store.contains(x, value)).toArray());
    }
    IntStream.Builder holes = IntStream.builder();
    findHoles(store.wide(x), inBounds, 0, inBounds.size() - 1, holes);
    return inBounds.without(holes.build().toArray());
  }

  /** Finds which values of {@code earlier}, between two positions in it, have gone. */
  private static void findHoles(
      WideDomain now, Domain earlier, long first, long last, IntStream.Builder holes) {
    if (now.count(earlier.valueAt(first), earlier.valueAt(last)) > last - first) {
      return;
    }
    if (first == last) {
      holes.add(earlier.valueAt(first));
      return;
    }
    long middle = (first + last) / 2;
    findHoles(now, earlier, first, middle, holes);
    findHoles(now, earlier, middle + 1, last, holes);
  }
}
