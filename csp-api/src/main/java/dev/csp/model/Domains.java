package dev.csp.model;

/**
 * The remaining values, and the four ways to remove some. Each returns false if it would leave no
 * value. The branch has then failed, whatever the caller goes on to return, and a further change
 * ends the caller's run.
 */
public interface Domains extends DomainView {
  /** Removes {@code value}, if it remains. */
  boolean remove(IntVar variable, long value);

  /** Removes every value but {@code value}. */
  boolean fix(IntVar variable, long value);

  /** Removes every value below {@code min}. */
  boolean atLeast(IntVar variable, long min);

  /** Removes every value above {@code max}. */
  boolean atMost(IntVar variable, long max);
}
