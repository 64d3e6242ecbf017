package dev.csp.engine.search;

import com.google.common.collect.ImmutableList;
import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * What is left of a search, as plain data: the node that all the steps lead to, and the other
 * branch of each step that is open.
 *
 * @param nodeShare that node's estimated share of the whole tree
 */
public record Leftover(List<Step> steps, double nodeShare) {
  public static final Leftover EVERYTHING = new Leftover(List.of(), 1);

  /**
   * An atom about the variable with this index.
   *
   * @param otherShare the estimated share of its opposite if that is still to be searched, and
   *     otherwise negative
   */
  public record Step(int variable, Relation relation, int value, double otherShare)
      implements Serializable {
    public static final double CLOSED = -1;

    public boolean isOpen() {
      return otherShare >= 0;
    }

    public Atom atom(List<IntVar> variables) {
      return new Atom(variables.get(variable), relation, value);
    }

    Step closed() {
      return new Step(variable, relation, value, CLOSED);
    }

    public Step opposite() {
      return switch (relation) {
        case LE -> new Step(variable, Relation.GE, value + 1, CLOSED);
        case GE -> new Step(variable, Relation.LE, value - 1, CLOSED);
        default -> new Step(variable, relation.negate(), value, CLOSED);
      };
    }
  }

  /** Returns the node alone. */
  public Leftover node() {
    return new Leftover(steps.stream().map(Step::closed).toList(), nodeShare);
  }

  /** Returns all but the node. */
  public Optional<Leftover> afterNode() {
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      if (step.isOpen()) {
        List<Step> path =
            ImmutableList.<Step>builder().addAll(steps.subList(0, i)).add(step.opposite()).build();
        return Optional.of(new Leftover(path, step.otherShare()));
      }
    }
    return Optional.empty();
  }

  /** Returns the estimated share of the whole tree that is left here. */
  public double share() {
    return nodeShare + steps.stream().filter(Step::isOpen).mapToDouble(Step::otherShare).sum();
  }
}
