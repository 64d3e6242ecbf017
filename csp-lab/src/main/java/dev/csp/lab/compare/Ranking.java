package dev.csp.lab.compare;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Orders strategies by their scores, and finds the ties. */
final class Ranking {
  /** Times this close are tied even if every run took exactly as long as the last. */
  static final double NOISE_SHARE = 0.1;

  static final double NOISE_SECONDS = 1e-4;

  private Ranking() {}

  /** Returns the groups that tie, best first. */
  static List<List<Totals>> places(List<Totals> entrants) {
    List<Totals> byScore = entrants.stream().sorted(comparingDouble(Totals::score)).toList();
    boolean objectivesDiffer =
        byScore.stream()
            .anyMatch(
                row -> timesBeaten(row, byScore.get(0)) + timesBeaten(byScore.get(0), row) > 0);
    // Milliseconds on easy instances must not outweigh better objectives on the hard ones.
    Stream<List<Totals>> peers =
        objectivesDiffer
            ? groups(byScore, (one, other) -> one.instancesStopped() == other.instancesStopped())
                .flatMap(alike -> byObjective(alike).stream())
            : Stream.of(byScore);
    return peers.flatMap(alike -> groups(alike, Ranking::ties)).flatMap(Ranking::byLapses).toList();
  }

  /** A median can hide a seed that was stopped, so that decides between rows whose times tie. */
  private static Stream<List<Totals>> byLapses(List<Totals> tied) {
    return tied.stream()
        .collect(groupingBy(Totals::trialsStopped, TreeMap::new, toList()))
        .values()
        .stream();
  }

  /**
   * Cuts {@code rows} into groups whose members are all alike in pairs, so that one erratic row
   * cannot join two that plainly differ.
   */
  private static Stream<List<Totals>> groups(List<Totals> rows, BiPredicate<Totals, Totals> alike) {
    List<List<Totals>> groups = new ArrayList<>();
    List<Totals> group = new ArrayList<>();
    for (Totals next : rows) {
      if (group.isEmpty() || !group.stream().allMatch(member -> alike.test(member, next))) {
        group = new ArrayList<>();
        groups.add(group);
      }
      group.add(next);
    }
    return groups.stream();
  }

  static boolean ties(Totals faster, Totals slower) {
    double noise = Math.max(NOISE_SECONDS, NOISE_SHARE * faster.finishedSeconds());
    return slower.score() - faster.score() <= noise
        || slower.lowerQuartile() <= faster.upperQuartile();
  }

  /** Groups rows by how often the others reached a better objective. */
  private static Collection<List<Totals>> byObjective(List<Totals> rows) {
    Map<Long, List<Totals>> groups = new TreeMap<>();
    for (Totals one : rows) {
      long beaten = rows.stream().mapToLong(other -> timesBeaten(one, other)).sum();
      groups.computeIfAbsent(beaten, unused -> new ArrayList<>()).add(one);
    }
    return groups.values();
  }

  /** Returns the number of instances on which {@code other} reached the better objective. */
  static long timesBeaten(Totals one, Totals other) {
    return IntStream.range(0, one.cells().size())
        .filter(
            i ->
                other
                    .cells()
                    .get(i)
                    .median()
                    .finding()
                    .isBetterThan(one.cells().get(i).median().finding()))
        .count();
  }
}
