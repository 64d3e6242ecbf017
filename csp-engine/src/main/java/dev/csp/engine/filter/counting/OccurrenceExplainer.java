package dev.csp.engine.filter.counting;

import dev.csp.engine.reason.Reason;

/** Explains why a count is wrong for the items that can, or must, take one value. */
final class OccurrenceExplainer {
  private OccurrenceExplainer() {}

  /** Looks at the first {@code count} of {@code items}. */
  static boolean explain(Reason reason, int[] items, int count, int value, int total) {
    int certain = 0;
    int possible = 0;
    for (int i = 0; i < count; i++) {
      if (reason.contains(items[i], value)) {
        possible++;
        certain += reason.isFixed(items[i]) ? 1 : 0;
      }
    }
    if (certain > reason.max(total)) {
      citeTooMany(reason, items, count, value, certain - Math.max(-1, reason.max(total)) - 1);
      reason.citeAtMost(total, Math.max(-1, reason.max(total)));
      return true;
    }
    if (possible < reason.min(total)) {
      citeTooFew(reason, items, count, value, reason.min(total) - possible - 1);
      reason.citeAtLeast(total, reason.min(total));
      return true;
    }
    return false;
  }

  private static void citeTooMany(Reason reason, int[] items, int count, int value, int surplus) {
    int spare = surplus;
    for (int i = 0; i < count; i++) {
      int x = items[i];
      boolean free = reason.rootMin(x) == reason.rootMax(x);
      if (!free
          && reason.contains(x, value)
          && reason.isFixed(x)
          && (x == reason.pivot() || spare-- <= 0)) {
        reason.citeDomain(x);
      }
    }
  }

  private static void citeTooFew(Reason reason, int[] items, int count, int value, int shortfall) {
    int spare = shortfall;
    for (int i = 0; i < count; i++) {
      int x = items[i];
      if (!reason.contains(x, value)
          && reason.rootContains(x, value)
          && (x == reason.pivot() || spare-- <= 0)) {
        reason.citeLacks(x, value);
      }
    }
  }
}
