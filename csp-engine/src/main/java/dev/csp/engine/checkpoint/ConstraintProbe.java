package dev.csp.engine.checkpoint;

import com.google.common.hash.Hasher;
import com.google.common.math.LongMath;
import com.google.common.primitives.ImmutableIntArray;
import dev.csp.engine.filter.user.TupleTester;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Chooses the tuples that a {@link CodeSampler} asks one constraint about, and asks. */
final class ConstraintProbe {
  private static final int TUPLES_IN_A_ROUND = 256;

  /** So many tuples can be listed. From any more, they are drawn at random. */
  private static final long MOST_LISTED = 1 << 20;

  private static final long MOST_DRAWN = 1 << 16;
  private static final long MOST_VALUES_DRAWN = 1 << 20;

  /** A prime above {@link #MOST_LISTED}, whose multiples reach each tuple once, well scattered. */
  private static final long STRIDE = 2_654_435_761L;

  private static final int ANSWERS_BETWEEN_POLLS = 8;

  private final Constraint constraint;
  private final TupleTester tuple;
  private final Domain[] domains;
  private final Runnable poll;
  private final boolean listed;
  private final long questions;
  private int answers;

  ConstraintProbe(Constraint constraint, List<IntVar> variables, Runnable poll) {
    this.constraint = constraint;
    this.tuple = new TupleTester(constraint, variables);
    this.domains =
        Arrays.stream(tuple.scope())
            .mapToObj(x -> variables.get(x).domain())
            .toArray(Domain[]::new);
    this.poll = poll;
    long tuples =
        Arrays.stream(domains).mapToLong(Domain::size).reduce(1, LongMath::saturatedMultiply);
    this.listed = tuples <= MOST_LISTED;
    this.questions = listed ? tuples : Math.min(MOST_DRAWN, 1 + MOST_VALUES_DRAWN / domains.length);
  }

  boolean hasRound(int round) {
    return (long) round * TUPLES_IN_A_ROUND < questions;
  }

  boolean isExhaustedBy(int rounds) {
    return listed && !hasRound(rounds);
  }

  /** Puts the answers of one round, and returns how many values their tuples held. */
  long askRound(int round, Random random, Hasher out) {
    long first = Math.min(questions, (long) round * TUPLES_IN_A_ROUND);
    long end = Math.min(questions, first + TUPLES_IN_A_ROUND);
    for (long number = first; number < end; number++) {
      if (listed) {
        setToTuple(number * STRIDE % questions);
      } else {
        drawTuple(random);
      }
      out.putByte(answer());
    }
    return (end - first) * domains.length;
  }

  /** Puts the answers at {@code solution}, and at tuples that are a swap or two values away. */
  void askAround(ImmutableIntArray solution, int neighbours, Random random, Hasher out) {
    for (int asked = 0; asked <= neighbours; asked++) {
      for (int i = 0; i < domains.length; i++) {
        tuple.set(i, solution.get(tuple.scope()[i]));
      }
      if (asked > 0) {
        move(random.nextInt(domains.length), random.nextInt(domains.length), random);
      }
      out.putByte(answer());
    }
  }

  private void setToTuple(long number) {
    long rest = number;
    for (int i = 0; i < domains.length; i++) {
      tuple.set(i, domains[i].valueAt(rest % domains[i].size()));
      rest /= domains[i].size();
    }
  }

  private void drawTuple(Random random) {
    boolean uniform = random.nextBoolean();
    for (int i = 0; i < domains.length; i++) {
      int other = i == 0 ? 0 : tuple.get(random.nextInt(i));
      tuple.set(i, uniform ? anyValue(domains[i], random) : edgeValue(domains[i], other, random));
    }
  }

  private void move(int i, int j, Random random) {
    int first = tuple.get(i);
    int second = tuple.get(j);
    int kind = random.nextInt(4);
    if (kind == 0) {
      tuple.set(i, valueFrom(domains[i], second, 0));
      tuple.set(j, valueFrom(domains[j], first, 0));
    } else if (kind == 1) {
      tuple.set(i, valueFrom(domains[i], first, random.nextBoolean() ? 1 : -1));
    } else if (kind == 2) {
      tuple.set(i, edgeValue(domains[i], second, random));
    } else {
      tuple.set(i, anyValue(domains[i], random));
      tuple.set(j, anyValue(domains[j], random));
    }
  }

  private static int anyValue(Domain domain, Random random) {
    return domain.valueAt((Integer.toUnsignedLong(random.nextInt()) * domain.size()) >>> 32);
  }

  /** Edits of code often show only near a bound, zero or the value of an {@code other} variable. */
  private static int edgeValue(Domain domain, int other, Random random) {
    int bits = random.nextInt();
    int from =
        switch (bits & 3) {
          case 0 -> domain.min();
          case 1 -> domain.max();
          case 2 -> 0;
          default -> other;
        };
    // A shift makes short distances as likely as long ones.
    return valueFrom(domain, from, (bits >> 6) >> (10 + ((bits >> 2) & 15)));
  }

  /** Returns the value so many {@code places} above {@code value}, or the nearest that there is. */
  private static int valueFrom(Domain domain, int value, int places) {
    long position = domain.countBelow(value) + places;
    return domain.valueAt(Math.max(0, Math.min(position, domain.size() - 1)));
  }

  private byte answer() {
    if (++answers % ANSWERS_BETWEEN_POLLS == 0) {
      poll.run();
    }
    try {
      return constraint.isSatisfiedBy(tuple) ? (byte) 1 : 0;
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      // Other constraints may keep the search from ever trying these values.
      return 2;
    }
  }
}
