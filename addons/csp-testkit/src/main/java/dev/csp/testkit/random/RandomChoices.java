package dev.csp.testkit.random;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.RandomGenerator;

/**
 * Every random choice of one case. Each kind has its own sequence, so that shrinking one leaves the
 * meaning of the others alone.
 *
 * @param settings the choices that the kit makes about the whole case
 * @param numbers the recipe's own choices
 * @param domains for each variable, the positions of its values among those on offer
 * @param moves the decisions of the search
 */
public record RandomChoices(
    ChoiceSequence<Integer> settings,
    ChoiceSequence<Integer> numbers,
    ChoiceSequence<List<Integer>> domains,
    ChoiceSequence<Integer> moves) {

  /** The most values that a variable picks from. */
  static final int PALETTE_SIZE = 12;

  private static final int GENERATOR_SIZE = 1000;
  private static final int ALL = Integer.MAX_VALUE;

  /** A recipe mostly draws its lengths first. */
  private static final int LENGTHS = 3;

  private static final Map<List<Integer>, RandomGenerator<Integer>> RANGES =
      new ConcurrentHashMap<>();
  private static final RandomGenerator<List<Integer>> PICKS =
      uniform(0, PALETTE_SIZE - 1)
          .list()
          .ofMinSize(1)
          .ofMaxSize(8)
          .withSizeDistribution(RandomDistribution.uniform())
          .generator(GENERATOR_SIZE);

  public static RandomChoices random(Random random) {
    return new RandomChoices(
        new ChoiceSequence<>(random),
        new ChoiceSequence<>(random),
        new ChoiceSequence<>(random),
        new ChoiceSequence<>(random));
  }

  /** Returns a number below {@code count}, where 0 is the simplest. */
  public int setting(int count) {
    return draw(settings, 0, count - 1);
  }

  public <T> T setting(List<T> options) {
    return options.get(setting(options.size()));
  }

  public int number(int min, int max) {
    return draw(numbers, min, max);
  }

  List<Integer> picks() {
    return domains.next(PICKS, List.of(0));
  }

  public int move(int count) {
    return draw(moves, 0, count - 1);
  }

  private static int draw(ChoiceSequence<Integer> sequence, int min, int max) {
    RandomGenerator<Integer> generator =
        RANGES.computeIfAbsent(
            List.of(min, max), key -> uniform(min, max).generator(GENERATOR_SIZE));
    // On a replay the range may have changed.
    return Math.max(min, Math.min(max, sequence.next(generator, 0)));
  }

  private static Arbitrary<Integer> uniform(int min, int max) {
    return Arbitraries.integers().between(min, max).withDistribution(RandomDistribution.uniform());
  }

  /** Returns replays of these choices that are each one step simpler, the boldest first. */
  public Stream<RandomChoices> simplifications() {
    return Stream.of(
            settings
                .simpler(ALL)
                .map(
                    it ->
                        new RandomChoices(
                            it, numbers.rewound(), domains.rewound(), moves.rewound())),
            numbers
                .simpler(ALL)
                .map(
                    it ->
                        new RandomChoices(
                            settings.rewound(), it, domains.rewound(), moves.rewound())),
            withoutOneVariable(),
            domains
                .simpler(ALL)
                .map(
                    it ->
                        new RandomChoices(
                            settings.rewound(), numbers.rewound(), it, moves.rewound())),
            numbers
                .shorter()
                .map(
                    it ->
                        new RandomChoices(
                            settings.rewound(), it, domains.rewound(), moves.rewound())),
            moves
                .shorter()
                .map(
                    it ->
                        new RandomChoices(
                            settings.rewound(), numbers.rewound(), domains.rewound(), it)),
            moves
                .simpler(ALL)
                .map(
                    it ->
                        new RandomChoices(
                            settings.rewound(), numbers.rewound(), domains.rewound(), it)))
        .flatMap(Function.identity());
  }

  private Stream<RandomChoices> withoutOneVariable() {
    return numbers
        .simpler(LENGTHS)
        .flatMap(
            fewer ->
                domains
                    .shorter()
                    .map(
                        it ->
                            new RandomChoices(
                                settings.rewound(), fewer.copy(), it, moves.rewound())));
  }
}
