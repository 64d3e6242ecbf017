package dev.csp.puzzle.board;

import dev.csp.model.Atom;
import org.jspecify.annotations.Nullable;

/**
 * How a guess came to grief.
 *
 * @param blocked what the cause implied but could not be, or null if it failed outright
 * @param homeless the variable and value that stand for a value with no place left, if that is how
 */
public record Contradiction(Justification cause, @Nullable Atom blocked, @Nullable Atom homeless) {}
