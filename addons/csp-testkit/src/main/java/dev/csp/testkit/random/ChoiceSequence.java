package dev.csp.testkit.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import org.jspecify.annotations.Nullable;

/** Random values of one kind, recorded as they are first read so that they can be shrunk. */
final class ChoiceSequence<T> {
  private final List<Shrinkable<T>> recorded;

  /** Null on a replay, where whatever was not recorded is as simple as can be. */
  private final @Nullable Random random;

  private int position;

  ChoiceSequence(Random random) {
    this(List.of(), random);
  }

  private ChoiceSequence(List<Shrinkable<T>> recorded, @Nullable Random random) {
    this.recorded = new ArrayList<>(recorded);
    this.random = random;
  }

  T next(RandomGenerator<T> generator, T simplest) {
    if (position == recorded.size()) {
      if (random == null) {
        return simplest;
      }
      recorded.add(generator.next(random));
    }
    return recorded.get(position++).value();
  }

  /** Returns a replay of what has been read. */
  ChoiceSequence<T> rewound() {
    return new ChoiceSequence<>(recorded.subList(0, position), null);
  }

  /** Returns a replay of a sequence that has not been read yet. */
  ChoiceSequence<T> copy() {
    return new ChoiceSequence<>(recorded, null);
  }

  /** Returns the replays that lack one value. */
  Stream<ChoiceSequence<T>> shorter() {
    return IntStream.range(0, position).mapToObj(this::without);
  }

  /** Returns the replays in which one of the first {@code count} values is simpler. */
  Stream<ChoiceSequence<T>> simpler(int count) {
    return IntStream.range(0, Math.min(count, position))
        .boxed()
        .flatMap(i -> recorded.get(i).shrink().map(value -> with(i, value)));
  }

  private ChoiceSequence<T> without(int index) {
    ChoiceSequence<T> copy = rewound();
    copy.recorded.remove(index);
    return copy;
  }

  private ChoiceSequence<T> with(int index, Shrinkable<T> value) {
    ChoiceSequence<T> copy = rewound();
    copy.recorded.set(index, value);
    return copy;
  }
}
