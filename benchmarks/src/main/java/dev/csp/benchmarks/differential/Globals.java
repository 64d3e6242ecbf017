package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.Term.ours;

import com.google.common.primitives.Ints;
import dev.csp.benchmarks.match.Chocos;
import dev.csp.constraints.AllDifferent;
import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.constraints.Automaton;
import dev.csp.constraints.Constraints;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.variables.IntVar;

/** Makes a random global of each kind that counts, orders or lists tuples. */
record Globals(Grammar words) {
  List<Supplier<Rule>> kinds() {
    return List.of(
        this::allDifferent,
        this::allDifferent,
        this::allDifferentExcept,
        this::allEqual,
        this::cardinality,
        this::increasing,
        this::lex,
        this::precedence,
        this::table,
        this::regular,
        this::runs);
  }

  private Rule allDifferent() {
    List<Term> xs = words.list();
    AllDifferent plain = Constraints.allDifferent(ours(xs));
    Strength strength = words.dice.pick(List.of(Strength.values()));
    return new Rule(
        words.dice.oneIn(3) ? plain : plain.withStrength(strength),
        peer -> peer.model.allDifferent(peer.values(xs), "FC"));
  }

  private Rule allDifferentExcept() {
    List<Term> xs = words.list(words.length());
    int exempt = words.valueOf(xs.get(0));
    return new Rule(
        Constraints.allDifferentExcept(ours(xs), exempt),
        peer -> peer.model.allDifferentExceptValues(peer.values(xs), exempt));
  }

  private Rule allEqual() {
    List<Term> xs = words.list(words.dice.between(1, 3));
    return new Rule(Constraints.allEqual(ours(xs)), peer -> peer.model.allEqual(peer.values(xs)));
  }

  private Rule cardinality() {
    List<Term> xs = words.list();
    int[] values = words.dice.differentNumbers(words.dice.between(1, 3), -1, 4);
    List<Term> counts =
        words.dice.times(
            values.length,
            () -> words.dice.oneIn(2) ? words.term() : words.constant(words.dice.between(0, 2)));
    return new Rule(
        Constraints.cardinality(ours(xs), Ints.asList(values), ours(counts)),
        peer ->
            peer.model.globalCardinality(
                peer.values(xs), values, peer.indices(counts, xs.size() + 1), false));
  }

  private Rule increasing() {
    List<Term> xs = words.list(words.dice.between(2, 4));
    boolean strict = words.dice.oneIn(2);
    return new Rule(
        strict ? Constraints.strictlyIncreasing(ours(xs)) : Constraints.increasing(ours(xs)),
        peer -> peer.model.increasing(peer.values(xs), strict ? 1 : 0));
  }

  private Rule lex() {
    List<Term> xs = words.list();
    List<Term> ys = words.dice.oneIn(4) ? words.list() : words.list(xs.size());
    boolean strict = words.dice.oneIn(2);
    int shared = Math.min(xs.size(), ys.size());
    boolean tieLoses = xs.size() == ys.size() ? strict : xs.size() > ys.size();
    return new Rule(
        strict
            ? Constraints.lexLess(ours(xs), ours(ys))
            : Constraints.lexLessOrEqual(ours(xs), ours(ys)),
        peer -> {
          IntVar[] first = Arrays.copyOf(peer.values(xs), shared);
          IntVar[] second = Arrays.copyOf(peer.values(ys), shared);
          return tieLoses ? peer.model.lexLess(first, second) : peer.model.lexLessEq(first, second);
        });
  }

  private Rule precedence() {
    List<Term> xs = words.list();
    int[] values = words.dice.differentNumbers(words.dice.between(2, 4), 0, 4);
    return new Rule(
        Constraints.precedence(Ints.asList(values), ours(xs)),
        peer -> peer.model.intValuePrecedeChain(peer.values(xs), values));
  }

  private Rule table() {
    List<Term> xs = words.list(words.dice.between(1, 4));
    boolean wild = words.dice.oneIn(3);
    Supplier<int[]> tuple =
        () ->
            xs.stream()
                .mapToInt(x -> wild && words.dice.oneIn(5) ? Constraints.ANY : words.valueOf(x))
                .toArray();
    int[][] rows =
        words.dice.times(words.dice.between(1, 1 << (2 * xs.size())), tuple).toArray(int[][]::new);
    boolean allowed = words.dice.oneIn(2);
    return new Rule(
        allowed ? Constraints.table(ours(xs), rows) : Constraints.forbidden(ours(xs), rows),
        peer -> {
          Constraint matches =
              peer.model.table(
                  peer.values(xs), new Tuples(rows, true, OptionalInt.of(Constraints.ANY)), "CT+");
          return allowed ? matches : peer.model.arithm(matches.reify(), "=", 0);
        });
  }

  private record Move(int from, int symbol, int to) {}

  private Rule regular() {
    Dice dice = words.dice;
    List<Term> xs = words.list();
    int last = dice.between(0, 3);
    int symbols = dice.between(2, 8);
    List<Move> moves =
        dice.times(
            (last + 2) * symbols,
            () ->
                new Move(
                    dice.between(0, last), dice.between(0, symbols - 1), dice.between(0, last)));
    Automaton.Builder<Integer> automaton = Automaton.startingAt(0);
    moves.forEach(move -> automaton.move(move.from, move.symbol, move.to));
    int accepting = dice.pick(moves).to;
    return new Rule(
        Constraints.regular(ours(xs), automaton.accept(accepting).build()),
        peer ->
            peer.model.regular(
                peer.indices(xs, symbols), determinised(moves, last + 1, symbols, accepting)));
  }

  /** Gives Choco a state for each set of our states, numbered by its bits. */
  private static FiniteAutomaton determinised(
      List<Move> moves, int states, int symbols, int accepting) {
    FiniteAutomaton automaton = new FiniteAutomaton();
    int[] sets = IntStream.generate(automaton::addState).limit(1 << states).toArray();
    for (int set : sets) {
      int[] reached = new int[symbols];
      moves.stream()
          .filter(move -> (set & (1 << move.from)) != 0)
          .forEach(move -> reached[move.symbol] |= 1 << move.to);
      IntStream.range(0, symbols)
          .forEach(symbol -> automaton.addTransition(set, reached[symbol], symbol));
    }
    automaton.setInitialState(1);
    automaton.setFinal(IntStream.of(sets).filter(set -> (set & (1 << accepting)) != 0).toArray());
    return automaton;
  }

  private Rule runs() {
    List<Term> cells =
        words.dice.times(
            words.length() + 1, () -> words.dice.oneIn(8) ? words.term() : words.literal().asInt());
    List<Integer> lengths = Ints.asList(words.dice.numbers(words.dice.between(0, 2), 1, 2));
    return new Rule(
        Constraints.runs(ours(cells), lengths),
        peer -> peer.model.regular(peer.indices(cells, 2), Chocos.automatonOfRuns(lengths)));
  }
}
