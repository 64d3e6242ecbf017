package dev.csp.problems.queens.bitmask;

/**
 * The outcome of counting a board.
 *
 * @param solutions the total if {@code complete}, and otherwise a lower bound on it
 * @param complete whether the count ran to its end
 * @param kernel the name of the kernel that ran
 * @param threads how many threads counted
 */
public record Count(long solutions, boolean complete, String kernel, int threads) {}
