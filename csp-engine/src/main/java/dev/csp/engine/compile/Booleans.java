package dev.csp.engine.compile;

import static dev.csp.engine.filter.Literals.not;

import com.google.common.primitives.Ints;
import dev.csp.engine.filter.Literals;
import dev.csp.engine.filter.bool.Clause;
import dev.csp.engine.filter.bool.Parity;
import dev.csp.model.BoolVar;
import dev.csp.model.Comparison;
import dev.csp.model.Constraint;
import dev.csp.model.Logic;
import dev.csp.model.Membership;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Gives constraints literals, and compiles the connectives over them. */
final class Booleans {
  private final ModelCompiler network;
  private final IdentityHashMap<Constraint, Integer> literals = new IdentityHashMap<>();

  Booleans(ModelCompiler network) {
    this.network = network;
  }

  /** Returns the literal that is always true. */
  int truth() {
    return Literals.of(network.flattener.constant(1));
  }

  int constant(boolean value) {
    return value ? truth() : not(truth());
  }

  /** Returns a literal that is true exactly when {@code constraint} holds. */
  int literalOf(Constraint constraint) {
    Constraint definition = constraint.definition();
    if (definition instanceof BoolVar variable) {
      return Literals.of(variable.index());
    }
    Integer known = literals.get(definition);
    if (known == null) {
      known = network.always(() -> define(constraint));
      literals.put(definition, known);
    }
    return known;
  }

  private int define(Constraint constraint) {
    Constraint definition = constraint.definition();
    try {
      if (definition instanceof Logic logic) {
        return literalOf(logic.connective(), literalsOf(logic.operands()));
      }
      if (definition instanceof Comparison comparison) {
        return Comparisons.literalOf(comparison, network);
      }
      if (definition instanceof Membership membership) {
        return Memberships.literalOf(membership, network);
      }
    } catch (TooWide e) {
      // The general way below meets it again, and reports it.
    }
    return Registry.reify(constraint, network);
  }

  private static boolean isLiteral(Constraint constraint) {
    return constraint.definition() instanceof Logic logic
        ? logic.connective() == Logic.Connective.NOT && isLiteral(logic.operands().get(0))
        : constraint.definition() instanceof BoolVar;
  }

  /** Makes {@code literal} say whether {@code constraint} holds, if it can with no helper. */
  private void equate(int literal, Constraint constraint) {
    Constraint definition = constraint.definition();
    if (!network.isUnguarded() || literals.containsKey(definition) || !bind(literal, definition)) {
      network.add(new Parity(new int[] {not(literal), literalOf(constraint)}));
    }
  }

  private boolean bind(int literal, Constraint definition) {
    if (definition instanceof Logic logic) {
      int[] of = literalsOf(logic.operands());
      switch (logic.connective()) {
        case NOT -> bindOr(not(literal), of);
        case AND -> bindOr(not(literal), IntStream.of(of).map(Literals::not).toArray());
        case OR -> bindOr(literal, of);
        case IMPLIES -> bindOr(literal, not(of[0]), of[1]);
        case XOR -> bindXor(literal, of);
        case IFF -> bindXor(not(literal), of);
      }
      return true;
    }
    try {
      if (definition instanceof Membership membership && !membership.term().isPartial()) {
        Memberships.bind(
            literal, network.flattener.valueOf(membership.term()), membership.values(), network);
        return true;
      }
      return definition instanceof Comparison comparison
          && Comparisons.bind(literal, comparison, network);
    } catch (TooWide e) {
      return false;
    }
  }

  private void bindOr(int result, int... disjuncts) {
    requireAny(Ints.concat(disjuncts, new int[] {not(result)}));
    for (int disjunct : disjuncts) {
      requireAny(not(disjunct), result);
    }
  }

  private void bindXor(int result, int... operands) {
    network.add(new Parity(Ints.concat(operands, new int[] {not(result)})));
  }

  private int literalOf(Logic.Connective connective, int[] of) {
    return switch (connective) {
      case NOT -> not(of[0]);
      case AND -> and(of);
      case OR -> or(of);
      case XOR -> xor(of);
      case IMPLIES -> or(not(of[0]), of[1]);
      case IFF -> not(xor(of));
    };
  }

  private int[] literalsOf(List<Constraint> constraints) {
    return constraints.stream().mapToInt(this::literalOf).toArray();
  }

  /** Returns a 0/1 variable that is 1 exactly when {@code literal} is true. */
  int variableOf(int literal) {
    if (!Literals.isNegated(literal)) {
      return Literals.variable(literal);
    }
    return Literals.variable(xor(literal));
  }

  int and(int... conjuncts) {
    return not(or(IntStream.of(conjuncts).map(Literals::not).toArray()));
  }

  int or(int... disjuncts) {
    int[] open = IntStream.of(disjuncts).filter(it -> it != constant(false)).distinct().toArray();
    if (open.length == 0 || Ints.contains(open, truth())) {
      return constant(open.length > 0);
    }
    if (open.length == 1) {
      return open[0];
    }
    return network.always(
        () -> {
          int result = network.newLiteral();
          bindOr(result, open);
          return result;
        });
  }

  private int xor(int... operands) {
    return network.always(
        () -> {
          int result = network.newLiteral();
          bindXor(result, operands);
          return result;
        });
  }

  /** Requires at least one of {@code disjuncts} to be true. */
  void requireAny(int... disjuncts) {
    network.add(new Clause(distinct(disjuncts)));
  }

  private static int[] distinct(int[] literals) {
    return literals.length == 2 && literals[0] != literals[1]
        ? literals
        : IntStream.of(literals).distinct().toArray();
  }

  static void install(BoolVar variable, ModelCompiler network) {
    network.booleans.requireAny(Literals.of(variable.index()));
  }

  static void install(Logic logic, ModelCompiler network) {
    Booleans booleans = network.booleans;
    List<Constraint> operands = logic.operands();
    switch (logic.connective()) {
      case AND -> operands.forEach(network::require);
      case NOT -> booleans.requireAny(not(booleans.literalOf(operands.get(0))));
      case OR -> booleans.requireAny(booleans.literalsOf(operands));
      case XOR -> network.add(new Parity(booleans.literalsOf(operands)));
      case IMPLIES -> {
        int[] pair = booleans.literalsOf(operands);
        booleans.requireAny(not(pair[0]), pair[1]);
      }
      case IFF -> {
        int plain = isLiteral(operands.get(0)) ? 0 : 1;
        booleans.equate(booleans.literalOf(operands.get(plain)), operands.get(1 - plain));
      }
    }
  }
}
