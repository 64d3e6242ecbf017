package dev.csp.model;

/** The six ways to compare two integers. */
public enum Relation {
  /** Equal to. */
  EQ("="),
  /** Different from. */
  NE("!="),
  /** Less than. */
  LT("<"),
  /** At most. */
  LE("<="),
  /** Greater than. */
  GT(">"),
  /** At least. */
  GE(">=");

  private final String symbol;

  Relation(String symbol) {
    this.symbol = symbol;
  }

  /** Returns whether {@code left} stands in this relation to {@code right}. */
  public boolean holds(long left, long right) {
    return switch (this) {
      case EQ -> left == right;
      case NE -> left != right;
      case LT -> left < right;
      case LE -> left <= right;
      case GT -> left > right;
      case GE -> left >= right;
    };
  }

  /** Returns the relation that holds exactly when this one does not. */
  public Relation negate() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case LT -> GE;
      case LE -> GT;
      case GT -> LE;
      case GE -> LT;
    };
  }

  /** Returns the symbol, such as {@code <=}. */
  @Override
  public String toString() {
    return symbol;
  }
}
