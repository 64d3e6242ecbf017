package dev.csp.engine.store;

import dev.csp.model.Domain;

/** Values far apart: a bit for each position in the sorted first domain. */
final class SparseDomain extends WideDomain {
  private final Domain values;
  private final ReversibleBits bits;

  SparseDomain(Trail trail, int boundsCell, Domain domain) {
    super(trail, boundsCell, domain);
    this.values = domain;
    this.bits = new ReversibleBits(trail, (int) domain.size());
  }

  private int firstPositionFrom(int value) {
    return (int) values.countBelow(value);
  }

  private int lastPositionUpTo(int value) {
    return firstPositionFrom(value + 1) - 1;
  }

  @Override
  boolean has(int value) {
    return values.contains(value) && bits.has(firstPositionFrom(value));
  }

  @Override
  int ceiling(int value) {
    return values.valueAt(bits.ceiling(firstPositionFrom(value)));
  }

  @Override
  int floor(int value) {
    return values.valueAt(bits.floor(lastPositionUpTo(value)));
  }

  @Override
  long count(int low, int high) {
    return bits.count(firstPositionFrom(low), lastPositionUpTo(high));
  }

  @Override
  void makeHole(int value) {
    bits.remove(firstPositionFrom(value));
  }
}
