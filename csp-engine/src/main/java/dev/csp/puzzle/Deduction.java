package dev.csp.puzzle;

import dev.csp.model.Atom;
import java.util.List;
import java.util.function.Supplier;

/**
 * A step that has been found but not yet put into words, which grading can do without.
 *
 * @param step to be called before the board changes
 */
record Deduction(Technique technique, double rating, List<Atom> conclusions, Supplier<Step> step) {}
