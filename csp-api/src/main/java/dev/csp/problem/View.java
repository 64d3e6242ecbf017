package dev.csp.problem;

/**
 * A problem's state in the user's terms: a {@link GridView}, a {@link GraphView}, a {@link
 * DomainsView}, or any text.
 */
@FunctionalInterface
public interface View {
  /** Returns a picture for a terminal, with no line break at its end. */
  String text();
}
