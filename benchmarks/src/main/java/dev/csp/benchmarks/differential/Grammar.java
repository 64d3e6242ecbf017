package dev.csp.benchmarks.differential;

import com.google.common.collect.Lists;
import dev.csp.model.BoolVar;
import dev.csp.model.Expressions;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The words of one random model: its variables, and the makers of terms and rules over them. */
final class Grammar {
  /** Choco's domains and tables grow with the size of a term. */
  static final int MAX_MAGNITUDE = 2_000;

  final Dice dice;
  final Terms terms = new Terms(this);
  final Rules rules = new Rules(this);

  private final List<IntVar> variables;
  private final int longestList;
  private int depthLeft;

  Grammar(Dice dice, List<IntVar> variables, int longestList, int depth) {
    this.dice = dice;
    this.variables = variables;
    this.longestList = longestList;
    this.depthLeft = depth;
  }

  /** Returns the makers of every kind of rule. */
  List<Supplier<Rule>> ruleKinds() {
    List<Supplier<Rule>> kinds = new ArrayList<>(rules.kinds());
    kinds.addAll(new Globals(this).kinds());
    kinds.addAll(new Structures(this).kinds());
    terms.kinds().forEach(kind -> kinds.add(() -> rules.compare(modest(kind), simple())));
    return kinds;
  }

  Rule rule() {
    return depthLeft == 0 || dice.oneIn(2) ? literal() : nested(dice.pick(ruleKinds()));
  }

  Term term() {
    return depthLeft == 0 || dice.oneIn(2)
        ? simple()
        : nested(() -> modest(dice.pick(terms.kinds())));
  }

  Rule literal() {
    IntVar x = dice.pick(variables);
    if (x instanceof BoolVar flag) {
      Rule isSet = new Rule(flag, peer -> peer.model.arithm(peer.variables[x.index()], "=", 1));
      return dice.oneIn(2) ? isSet : isSet.not();
    }
    return rules.compare(of(x), dice.oneIn(3) ? variable() : constant(valueOf(of(x))));
  }

  Term simple() {
    return dice.oneIn(4) ? constant(dice.between(-1, 5)) : variable();
  }

  Term variable() {
    return of(dice.pick(variables));
  }

  Term constant(int value) {
    return new Term(Expressions.constant(value), peer -> peer.model.intVar(value));
  }

  int length() {
    return dice.between(2, longestList);
  }

  List<Term> list() {
    return list(dice.oneIn(30) ? 1 : length());
  }

  /** Returns the arguments of a global: most often plain variables, none of them twice. */
  List<Term> list(int length) {
    List<Term> list = new ArrayList<>(Lists.transform(dice.some(length, variables), Grammar::of));
    list.addAll(dice.times(length - list.size(), this::simple));
    if (dice.oneIn(3)) {
      list.replaceAll(it -> dice.oneIn(3) ? term() : dice.oneIn(3) ? terms.shifted(it) : it);
    }
    return list;
  }

  /** Returns a value that a term may well take. */
  int valueOf(Term term) {
    if (term.ours() instanceof IntVar x) {
      return dice.valueIn(x.domain());
    }
    return dice.between((int) term.ours().lowerBound(), (int) term.ours().upperBound());
  }

  private static Term of(IntVar x) {
    return new Term(x, peer -> peer.variables[x.index()]);
  }

  private Term modest(Supplier<Term> kind) {
    Term term = kind.get();
    boolean fits = Math.max(-term.ours().lowerBound(), term.ours().upperBound()) <= MAX_MAGNITUDE;
    return fits ? term : variable();
  }

  private <T> T nested(Supplier<T> maker) {
    depthLeft--;
    T made = maker.get();
    depthLeft++;
    return made;
  }
}
