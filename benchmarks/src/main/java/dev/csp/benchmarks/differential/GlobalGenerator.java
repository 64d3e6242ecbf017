package dev.csp.benchmarks.differential;

import static dev.csp.benchmarks.differential.PairedExpression.ours;

import com.google.common.primitives.Ints;
import dev.csp.benchmarks.match.ChocoSupport;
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
record GlobalGenerator(ModelGenerator words) {
  List<Supplier<PairedConstraint>> kinds() {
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

  private PairedConstraint allDifferent() {
    List<PairedExpression> xs = words.list();
    AllDifferent plain = Constraints.allDifferent(ours(xs));
    Strength strength = words.random.pick(List.of(Strength.values()));
    return new PairedConstraint(
        words.random.oneIn(3) ? plain : plain.withStrength(strength),
        translation -> translation.model.allDifferent(translation.values(xs), "FC"));
  }

  private PairedConstraint allDifferentExcept() {
    List<PairedExpression> xs = words.list(words.length());
    int exempt = words.valueOf(xs.get(0));
    return new PairedConstraint(
        Constraints.allDifferentExcept(ours(xs), exempt),
        translation -> translation.model.allDifferentExceptValues(translation.values(xs), exempt));
  }

  private PairedConstraint allEqual() {
    List<PairedExpression> xs = words.list(words.random.between(1, 3));
    return new PairedConstraint(
        Constraints.allEqual(ours(xs)),
        translation -> translation.model.allEqual(translation.values(xs)));
  }

  private PairedConstraint cardinality() {
    List<PairedExpression> xs = words.list();
    int[] values = words.random.differentNumbers(words.random.between(1, 3), -1, 4);
    List<PairedExpression> counts =
        words.random.times(
            values.length,
            () ->
                words.random.oneIn(2) ? words.term() : words.constant(words.random.between(0, 2)));
    return new PairedConstraint(
        Constraints.cardinality(ours(xs), Ints.asList(values), ours(counts)),
        translation ->
            translation.model.globalCardinality(
                translation.values(xs), values, translation.indices(counts, xs.size() + 1), false));
  }

  private PairedConstraint increasing() {
    List<PairedExpression> xs = words.list(words.random.between(2, 4));
    boolean strict = words.random.oneIn(2);
    return new PairedConstraint(
        strict ? Constraints.strictlyIncreasing(ours(xs)) : Constraints.increasing(ours(xs)),
        translation -> translation.model.increasing(translation.values(xs), strict ? 1 : 0));
  }

  private PairedConstraint lex() {
    List<PairedExpression> xs = words.list();
    List<PairedExpression> ys = words.random.oneIn(4) ? words.list() : words.list(xs.size());
    boolean strict = words.random.oneIn(2);
    int shared = Math.min(xs.size(), ys.size());
    boolean tieLoses = xs.size() == ys.size() ? strict : xs.size() > ys.size();
    return new PairedConstraint(
        strict
            ? Constraints.lexLess(ours(xs), ours(ys))
            : Constraints.lexLessOrEqual(ours(xs), ours(ys)),
        translation -> {
          IntVar[] first = Arrays.copyOf(translation.values(xs), shared);
          IntVar[] second = Arrays.copyOf(translation.values(ys), shared);
          return tieLoses
              ? translation.model.lexLess(first, second)
              : translation.model.lexLessEq(first, second);
        });
  }

  private PairedConstraint precedence() {
    List<PairedExpression> xs = words.list();
    int[] values = words.random.differentNumbers(words.random.between(2, 4), 0, 4);
    return new PairedConstraint(
        Constraints.precedence(Ints.asList(values), ours(xs)),
        translation -> translation.model.intValuePrecedeChain(translation.values(xs), values));
  }

  private PairedConstraint table() {
    List<PairedExpression> xs = words.list(words.random.between(1, 4));
    boolean wild = words.random.oneIn(3);
    Supplier<int[]> tuple =
        () ->
            xs.stream()
                .mapToInt(x -> wild && words.random.oneIn(5) ? Constraints.ANY : words.valueOf(x))
                .toArray();
    int[][] rows =
        words
            .random
            .times(words.random.between(1, 1 << (2 * xs.size())), tuple)
            .toArray(int[][]::new);
    boolean allowed = words.random.oneIn(2);
    return new PairedConstraint(
        allowed ? Constraints.table(ours(xs), rows) : Constraints.forbidden(ours(xs), rows),
        translation -> {
          Constraint matches =
              translation.model.table(
                  translation.values(xs),
                  new Tuples(rows, true, OptionalInt.of(Constraints.ANY)),
                  "CT+");
          return allowed ? matches : translation.model.arithm(matches.reify(), "=", 0);
        });
  }

  private record Move(int from, int symbol, int to) {}

  private PairedConstraint regular() {
    SeededRandom random = words.random;
    List<PairedExpression> xs = words.list();
    int last = random.between(0, 3);
    int symbols = random.between(2, 8);
    List<Move> moves =
        random.times(
            (last + 2) * symbols,
            () ->
                new Move(
                    random.between(0, last),
                    random.between(0, symbols - 1),
                    random.between(0, last)));
    Automaton.Builder<Integer> automaton = Automaton.startingAt(0);
    moves.forEach(move -> automaton.move(move.from, move.symbol, move.to));
    int accepting = random.pick(moves).to;
    return new PairedConstraint(
        Constraints.regular(ours(xs), automaton.accept(accepting).build()),
        translation ->
            translation.model.regular(
                translation.indices(xs, symbols),
                determinised(moves, last + 1, symbols, accepting)));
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

  private PairedConstraint runs() {
    List<PairedExpression> cells =
        words.random.times(
            words.length() + 1,
            () -> words.random.oneIn(8) ? words.term() : words.literal().asInt());
    List<Integer> lengths = Ints.asList(words.random.numbers(words.random.between(0, 2), 1, 2));
    return new PairedConstraint(
        Constraints.runs(ours(cells), lengths),
        translation ->
            translation.model.regular(
                translation.indices(cells, 2), ChocoSupport.automatonOfRuns(lengths)));
  }
}
