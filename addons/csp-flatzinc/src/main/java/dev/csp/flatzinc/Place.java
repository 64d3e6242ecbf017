package dev.csp.flatzinc;

/** Where something stands in a file. Lines and columns count from 1. */
record Place(String source, int line, int column) {
  Refusal error(String reason) {
    return new Refusal(this, reason);
  }

  @Override
  public String toString() {
    return source + ", line " + line + ", column " + column;
  }
}
