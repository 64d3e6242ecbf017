package dev.csp.puzzle.deduce;

import static com.google.common.base.Preconditions.checkState;

import dev.csp.model.Atom;
import dev.csp.model.IntVar;
import dev.csp.puzzle.board.Board;
import dev.csp.puzzle.board.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Open terms of an all-different that have only as many values between them as they need, so that
 * the other terms cannot have those. Terms and values are sets of bits.
 *
 * @param others the rule's other open terms
 * @param otherValues the values that only they can take
 */
public record HallSet(
    AllDifferentRule rule, long terms, long values, long others, long otherValues) {
  /**
   * Returns the subset of {@code rule} that is easiest to see, among those that remove anything.
   */
  public static @Nullable HallSet simplest(AllDifferentRule rule, Board board) {
    if (!rule.fitsWord() || rule.size() < 3) {
      return null;
    }
    long[] domains = new long[rule.size()];
    int[] owners = new int[Long.SIZE];
    Arrays.fill(owners, -1);
    long open = 0;
    for (int term = 0; term < domains.length; term++) {
      domains[term] = rule.values(board, term);
      open |= board.isPlaced(rule.variable(term)) ? 0 : 1L << term;
      checkState(match(term, domains, owners, new long[1]), "%s has a solution", rule.constraint);
    }
    HallSet best = null;
    for (int start : bits(open)) {
      long terms = closure(start, domains, owners);
      long values = union(terms, domains);
      long rest = union(open & ~terms, domains);
      if ((rest & values) != 0) {
        HallSet found = new HallSet(rule, terms, values, open & ~terms, rest & ~values);
        best = best == null || found.size() < best.size() ? found : best;
      }
    }
    return best;
  }

  /** Gives {@code term} a value of its own, moving other terms on if need be. */
  private static boolean match(int term, long[] domains, int[] owners, long[] visited) {
    for (long rest = domains[term]; (rest &= ~visited[0]) != 0; ) {
      int value = Long.numberOfTrailingZeros(rest);
      visited[0] |= 1L << value;
      if (owners[value] < 0 || match(owners[value], domains, owners, visited)) {
        owners[value] = term;
        return true;
      }
    }
    return false;
  }

  /** Returns the terms that {@code start} can displace, or none if they reach a spare value. */
  private static long closure(int start, long[] domains, int[] owners) {
    long terms = 1L << start;
    for (long before = 0; before != terms; ) {
      before = terms;
      for (int value : bits(union(terms, domains))) {
        if (owners[value] < 0) {
          return 0;
        }
        terms |= 1L << owners[value];
      }
    }
    return terms;
  }

  private static long union(long terms, long[] domains) {
    long values = 0;
    for (int term : bits(terms)) {
      values |= domains[term];
    }
    return values;
  }

  private static int[] bits(long set) {
    int[] bits = new int[Long.bitCount(set)];
    for (int i = 0; i < bits.length; i++, set &= set - 1) {
      bits[i] = Long.numberOfTrailingZeros(set);
    }
    return bits;
  }

  /** Returns whether it is easier to see that the other values have only the other terms. */
  public boolean isHidden() {
    return rule.usesEveryValue() && Long.bitCount(others) < Long.bitCount(terms);
  }

  public int size() {
    return Long.bitCount(isHidden() ? others : terms);
  }

  /** Returns the variables that are to be looked at. */
  public List<IntVar> variables() {
    return Arrays.stream(bits(isHidden() ? others : terms)).mapToObj(rule::variable).toList();
  }

  /** Returns a way for one of those variables to take each of the values that they use up. */
  public List<Atom> takings() {
    List<Atom> takings = new ArrayList<>();
    for (int bit : bits(isHidden() ? otherValues : values)) {
      Arrays.stream(bits(isHidden() ? others : terms))
          .filter(term -> rule.variable(term).domain().contains(rule.valueOf(term, bit)))
          .limit(1)
          .forEach(
              term -> takings.add(Atom.eq(rule.variable(term), (int) rule.valueOf(term, bit))));
    }
    return takings;
  }

  public List<Atom> conclusions(Board board) {
    List<Atom> conclusions = new ArrayList<>();
    for (int term : bits(others)) {
      for (int bit : bits(rule.values(board, term) & values)) {
        conclusions.add(Atom.ne(rule.variable(term), (int) rule.valueOf(term, bit)));
      }
    }
    return conclusions;
  }

  public List<Fact> reasons(Board board) {
    long confined = isHidden() ? ~others : terms;
    long barred = isHidden() ? otherValues : ~values;
    Set<Fact> reasons = new LinkedHashSet<>();
    for (int term = 0; term < rule.size(); term++) {
      for (int bit : bits((confined >>> term & 1) == 0 ? 0 : barred)) {
        Fact reason = board.excluding(rule.variable(term), rule.valueOf(term, bit), board.now());
        if (reason != null) {
          reasons.add(reason);
        }
      }
    }
    return List.copyOf(reasons);
  }
}
