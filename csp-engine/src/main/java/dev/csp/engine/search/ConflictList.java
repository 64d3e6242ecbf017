package dev.csp.engine.search;

import dev.csp.model.IntVar;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The model's own variables in the latest conflict. It is refilled, so failing allocates nothing.
 */
final class ConflictList extends AbstractList<IntVar> implements RandomAccess {
  private final List<IntVar> variables;
  private int[] members = new int[2];
  private int size;

  ConflictList(List<IntVar> variables) {
    this.variables = variables;
  }

  void fill(int[] conflict, int count) {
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
