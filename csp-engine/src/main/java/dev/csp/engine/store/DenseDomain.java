package dev.csp.engine.store;

import dev.csp.model.Domain;

/** A bit for every number between the first bounds. */
final class DenseDomain extends WideDomain {
  private final int base;
  private final ReversibleBits bits;

  DenseDomain(Trail trail, int boundsCell, Domain domain) {
    super(trail, boundsCell, domain);
    this.base = domain.min();
    this.bits = new ReversibleBits(trail, (int) span(domain));
    if (!domain.isInterval()) {
      for (int value = base; value <= domain.max(); value++) {
        if (!domain.contains(value)) {
          bits.removeForGood(value - base);
        }
      }
    }
  }

  @Override
  boolean has(int value) {
    return bits.has(value - base);
  }

  @Override
  int ceiling(int value) {
    return base + bits.ceiling(value - base);
  }

  @Override
  int floor(int value) {
    return base + bits.floor(value - base);
  }

  @Override
  long count(int low, int high) {
    return bits.count(low - base, high - base);
  }

  @Override
  long bits(int low, int high) {
    return bits.slice(low - base, high - base);
  }

  @Override
  void makeHole(int value) {
    bits.remove(value - base);
  }
}
