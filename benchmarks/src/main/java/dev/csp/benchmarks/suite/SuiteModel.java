package dev.csp.benchmarks.suite;

import com.google.common.base.Splitter;
import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.Instance;
import java.util.List;
import java.util.Locale;

/** The eight models: the size that is raced, and the answer at that size. */
enum SuiteModel {
  QUEENS(13, 73_712),
  COSTAS(11, 4_368),
  ALL_INTERVAL(12, 1_328),
  LANGFORD(12, 216_288),
  MAGIC_SQUARE(4, 7_040),
  GOLOMB(10, 55),
  KNIGHTS(6, 19_724),
  MYCIELSKI(6, 0);

  private final int size;
  private final long answer;

  SuiteModel(int size, long answer) {
    this.size = size;
    this.answer = answer;
  }

  /** A model at some size, written as in {@code magic-square:4}. */
  record Sized(SuiteModel model, int n) {
    static Sized parse(String source) {
      List<String> parts = Splitter.on(':').splitToList(source);
      return new Sized(
          valueOf(parts.get(0).toUpperCase(Locale.ROOT).replace('-', '_')),
          Integer.parseInt(parts.get(1)));
    }
  }

  boolean hasGlobals() {
    return this != QUEENS && this != MYCIELSKI;
  }

  Instance instance() {
    return new Instance(this + " " + size, this + ":" + size, Bounds.exactly(answer));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
