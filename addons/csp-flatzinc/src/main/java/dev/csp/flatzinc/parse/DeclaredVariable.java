package dev.csp.flatzinc.parse;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A variable as the file declares it. Presolving may narrow it, or find that it is {@code sign *
 * parent + offset}; only one with no parent becomes a variable of the model.
 */
public final class DeclaredVariable implements Expr {
  public final int index;
  public final String name;
  public final SourcePosition place;
  public final boolean isBoolean;

  /** Whether the compiler made it up, or says that a constraint defines it. */
  public final boolean introduced;

  /** What a message calls it: its name, unless the compiler made that up. */
  public String description;

  public IntSet values;
  public @Nullable DeclaredVariable parent;
  public int sign = 1;
  public long offset;

  /** Whether a search annotation or the objective names it, or one that is the same. */
  public boolean searched;

  DeclaredVariable(
      int index,
      String name,
      SourcePosition place,
      boolean isBoolean,
      boolean introduced,
      IntSet values) {
    this.index = index;
    this.name = name;
    this.description = isMadeUp(name) ? "the value of an expression" : name;
    this.place = place;
    this.isBoolean = isBoolean;
    this.introduced = introduced;
    this.values = values;
  }

  /** Returns whether the compiler made the name up. */
  static boolean isMadeUp(String name) {
    return name.startsWith("X_INTRODUCED_");
  }

  /** Tells what the variable is to the user, in case its name does not. */
  void describeAs(String role) {
    description = isMadeUp(name) ? role : name;
  }

  /** Returns the ancestor with no parent, which {@link #sign} and {@link #offset} then refer to. */
  public DeclaredVariable root() {
    if (parent == null || parent.parent == null) {
      return parent == null ? this : parent;
    }
    Deque<DeclaredVariable> path = new ArrayDeque<>();
    DeclaredVariable root = this;
    for (; root.parent != null; root = root.parent) {
      path.push(root);
    }
    DeclaredVariable above = root;
    for (DeclaredVariable below : path) {
      below.offset += below.sign * above.offset;
      below.sign *= above.sign;
      below.parent = root;
      above = below;
    }
    return root;
  }

  @Override
  public String kind() {
    return "the " + (isBoolean ? "Boolean" : "integer") + " variable " + name;
  }
}
