package dev.csp.engine.search;

import dev.csp.model.Relation;
import java.util.Arrays;

/**
 * The decisions whose alternative is yet to be tried, oldest first. Each has a level of the store.
 */
final class OpenChoices {
  int[] variables = new int[16];
  Relation[] relations = new Relation[16];
  int[] values = new int[16];

  /** The depth of the node that made each choice. */
  int[] depths = new int[16];

  int size;

  void push(int x, Relation relation, int value, int depth) {
    if (size == variables.length) {
      variables = Arrays.copyOf(variables, 2 * size);
      relations = Arrays.copyOf(relations, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
      depths = Arrays.copyOf(depths, 2 * size);
    }
    variables[size] = x;
    relations[size] = relation;
    values[size] = value;
    depths[size++] = depth;
  }
}
