package dev.csp.engine.event;

import dev.csp.model.IntVar;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** The model's own variables among some of the store's. It is refilled, so it allocates nothing. */
public final class ModelVariables extends AbstractList<IntVar> implements RandomAccess {
  private final List<IntVar> variables;
  private int[] members = new int[2];
  private int size;

  public ModelVariables(List<IntVar> variables) {
    this.variables = variables;
  }

  /** Returns this list, holding those among the first {@code count} of {@code conflict}. */
  public List<IntVar> among(int[] conflict, int count) {
    if (count > members.length) {
      members = new int[count];
    }
    size = 0;
    for (int i = 0; i < count; i++) {
      int x = conflict[i];
      if (x < variables.size()) {
        members[size++] = x;
      }
    }
    return this;
  }

  @Override
  public IntVar get(int index) {
    return variables.get(members[Objects.checkIndex(index, size)]);
  }

  @Override
  public int size() {
    return size;
  }
}
