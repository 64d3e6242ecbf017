package dev.csp.flatzinc.parse;

/** Where something stands in a file. Lines and columns count from 1. */
public record SourcePosition(String source, int line, int column) {
  public LocatedException error(String reason) {
    return new LocatedException(this, reason);
  }

  @Override
  public String toString() {
    return source + ", line " + line + ", column " + column;
  }
}
