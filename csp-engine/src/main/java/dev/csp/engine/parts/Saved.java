package dev.csp.engine.parts;

import java.util.List;

/**
 * One count in a checkpoint.
 *
 * @param scheme how the count is divided, which says how to read {@code lines}
 * @param solutions the number in the finished parts
 * @param finished the number of those parts
 */
public record Saved(String scheme, long solutions, long finished, List<String> lines) {}
