package dev.csp.puzzle.deduce;

import dev.csp.engine.store.Bits;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Linear;
import dev.csp.puzzle.board.Board;
import dev.csp.puzzle.board.Contradiction;
import dev.csp.puzzle.board.Fact;
import dev.csp.puzzle.board.Justification;
import dev.csp.puzzle.board.Rule;
import dev.csp.puzzle.check.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An all-different, or a disequality, whose terms are variables plus constants. */
public final class AllDifferentRule extends Rule {
  private final IntVar[] variables;
  private final long[] offsets;

  /** The term value that bit 0 of a set stands for. */
  private final long first;

  private final boolean fitsWord;

  /** The set of all the values if each must be used, and otherwise empty. */
  private final long required;

  private AllDifferentRule(Constraint constraint, List<Linear> terms) {
    super(constraint);
    variables = terms.stream().map(term -> (IntVar) term.term(0)).toArray(IntVar[]::new);
    offsets = terms.stream().mapToLong(Linear::constant).toArray();
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = 0; i < variables.length; i++) {
      low = Math.min(low, variables[i].domain().min() + offsets[i]);
      high = Math.max(high, variables[i].domain().max() + offsets[i]);
    }
    first = low;
    fitsWord = high - low < Long.SIZE;
    long all = 0;
    for (int i = 0; fitsWord && i < variables.length; i++) {
      all |= Bits.of(variables[i].domain(), first - offsets[i]);
    }
    required = Long.bitCount(all) == variables.length && variables.length > 2 ? all : 0;
  }

  /** Returns the rule for {@code constraint}, if it is of this kind. */
  static @Nullable AllDifferentRule of(Constraint constraint) {
    List<Linear> terms =
        Statement.termsKeptApart(constraint.definition()).stream().map(IntExpr::linear).toList();
    boolean suits =
        !terms.isEmpty()
            && terms.stream().allMatch(Linear::isShiftedVariable)
            && terms.stream().map(term -> term.term(0)).distinct().count() == terms.size();
    return suits ? new AllDifferentRule(constraint, terms) : null;
  }

  int size() {
    return variables.length;
  }

  IntVar variable(int term) {
    return variables[term];
  }

  /** Returns whether the terms' values fit one set, without which it can only eliminate. */
  boolean fitsWord() {
    return fitsWord;
  }

  boolean usesEveryValue() {
    return required != 0;
  }

  /** Returns whether equal terms mean equal variables. */
  public boolean isAligned() {
    return Arrays.stream(offsets).allMatch(offset -> offset == offsets[0]);
  }

  /** Returns the set of the values that a term may still take. */
  long values(Board board, int term) {
    return board.store.window(variables[term].index(), first - offsets[term]);
  }

  /** Returns the value of a term's variable that a bit of a set stands for. */
  long valueOf(int term, int bit) {
    return first + bit - offsets[term];
  }

  /** Takes the value that {@code placed} states from the other terms. */
  boolean eliminate(Board board, Fact placed) {
    int own = 0;
    while (!variables[own].equals(placed.atom.variable())) {
      own++;
    }
    board.store.meter().spend(variables.length);
    Justification cause = new Justification(this, () -> List.of(placed));
    for (int term = 0; term < variables.length; term++) {
      long value = placed.atom.value() + offsets[own] - offsets[term];
      if (term != own
          && board.store.contains(variables[term].index(), value)
          && !board.add(Atom.ne(variables[term], (int) value), cause)) {
        return false;
      }
    }
    return true;
  }

  /** Places each value that has one place left. */
  @Override
  public boolean apply(Board board) {
    for (int bit = lonelyValue(board); bit >= 0; bit = lonelyValue(board)) {
      Atom place = placeFor(board, bit);
      if (place == null) {
        Atom homeless = someAtomFor(bit);
        return board.fail(new Contradiction(nowhereElse(board, bit, null), null, homeless));
      }
      board.add(place, nowhereElse(board, bit, place.variable()));
    }
    return true;
  }

  /**
   * Returns the bit of a value with no place, or else of one with one place that is open, or -1.
   */
  public int lonelyValue(Board board) {
    if (required == 0) {
      return -1;
    }
    long once = 0;
    long twice = 0;
    long placed = 0;
    for (int term = 0; term < variables.length; term++) {
      long values = values(board, term);
      twice |= once & values;
      once |= values;
      placed |= board.isPlaced(variables[term]) ? values : 0;
    }
    long lonely = once == required ? once & ~twice & ~placed : required & ~once;
    return lonely == 0 ? -1 : Long.numberOfTrailingZeros(lonely);
  }

  /** Returns the first way that remains to use a value. */
  public @Nullable Atom placeFor(Board board, int bit) {
    for (int term = 0; term < variables.length; term++) {
      if ((values(board, term) >>> bit & 1) != 0) {
        return Atom.eq(variables[term], (int) valueOf(term, bit));
      }
    }
    return null;
  }

  private Atom someAtomFor(int bit) {
    int term = 0;
    while (!variables[term].domain().contains(valueOf(term, bit))) {
      term++;
    }
    return Atom.eq(variables[term], (int) valueOf(term, bit));
  }

  /** Returns the cause that no variable but {@code home} can take a value. */
  public Justification nowhereElse(Board board, int bit, @Nullable IntVar home) {
    int time = board.now();
    return new Justification(
        this,
        () -> {
          List<Fact> reasons = new ArrayList<>();
          for (int term = 0; term < variables.length; term++) {
            Fact reason = board.excluding(variables[term], valueOf(term, bit), time);
            if (reason != null && !variables[term].equals(home)) {
              reasons.add(reason);
            }
          }
          return reasons;
        });
  }
}
