package dev.csp.puzzle;

import com.google.common.base.Ascii;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How hard it is to solve a puzzle by always taking the simplest step. Grades are equal if their
 * ratings are. A release that finds simpler steps may grade a puzzle lower.
 */
public final class Grade {
  static final Grade NO_STEPS = new Grade(Difficulty.EASY, 0);

  private final Difficulty difficulty;
  private final double rating;

  private Grade(Difficulty difficulty, double rating) {
    this.difficulty = difficulty;
    this.rating = rating;
  }

  /** Returns the grade once {@code deduction} is needed too. */
  Grade with(Deduction deduction) {
    return deduction.rating() > rating
        ? new Grade(deduction.technique().difficulty(), deduction.rating())
        : this;
  }

  /** Returns the difficulty of the hardest step. */
  public Difficulty difficulty() {
    return difficulty;
  }

  /**
   * Returns the rating of the hardest step: below 2 is easy, below 4 medium, below 10 hard, and the
   * rest extreme. Within each, a longer argument rates higher.
   */
  public double rating() {
    return rating;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grade that && Double.compare(rating, that.rating) == 0;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(rating);
  }

  /** Returns the grade as in {@code hard (6.3)}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s (%.1f)", Ascii.toLowerCase(difficulty.name()), rating);
  }
}
