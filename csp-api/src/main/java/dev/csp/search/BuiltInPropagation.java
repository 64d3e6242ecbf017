package dev.csp.search;

/** The levels that a solver knows by identity, and so needs no help with. */
enum BuiltInPropagation implements Propagation {
  BACKTRACKING,
  FORWARD_CHECKING,
  FULL;

  @Override
  public boolean propagate(Node node) {
    return node.propagate();
  }
}
