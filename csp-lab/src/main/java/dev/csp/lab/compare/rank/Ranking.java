package dev.csp.lab.compare.rank;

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
public final class Ranking {
  /** Times this close are tied even if every run took exactly as long as the last. */
  public static final double NOISE_SHARE = 0.1;

  public static final double NOISE_SECONDS = 1e-4;

  private Ranking() {}

  /** Returns the groups that tie, best first. */
  static List<List<TotalScore>> places(List<TotalScore> configurations) {
    List<TotalScore> byScore =
        configurations.stream().sorted(comparingDouble(TotalScore::score)).toList();
    boolean objectivesDiffer =
        byScore.stream()
            .anyMatch(
                row -> timesBeaten(row, byScore.get(0)) + timesBeaten(byScore.get(0), row) > 0);
    // Milliseconds on easy instances must not outweigh better objectives on the hard ones.
    Stream<List<TotalScore>> peers =
        objectivesDiffer
            ? groups(byScore, (one, other) -> one.instancesStopped() == other.instancesStopped())
                .flatMap(alike -> byObjective(alike).stream())
            : Stream.of(byScore);
    return peers.flatMap(alike -> groups(alike, Ranking::ties)).flatMap(Ranking::byLapses).toList();
  }

  /** A median can hide a seed that was stopped, so that decides between rows whose times tie. */
  private static Stream<List<TotalScore>> byLapses(List<TotalScore> tied) {
    return tied.stream()
        .collect(groupingBy(TotalScore::trialsStopped, TreeMap::new, toList()))
        .values()
        .stream();
  }

  /**
   * Cuts {@code rows} into groups whose members are all alike in pairs, so that one erratic row
   * cannot join two that plainly differ.
   */
  private static Stream<List<TotalScore>> groups(
      List<TotalScore> rows, BiPredicate<TotalScore, TotalScore> alike) {
    List<List<TotalScore>> groups = new ArrayList<>();
    List<TotalScore> group = new ArrayList<>();
    for (TotalScore next : rows) {
      if (group.isEmpty() || !group.stream().allMatch(member -> alike.test(member, next))) {
        group = new ArrayList<>();
        groups.add(group);
      }
      group.add(next);
    }
    return groups.stream();
  }

  public static boolean ties(TotalScore faster, TotalScore slower) {
    double noise = Math.max(NOISE_SECONDS, NOISE_SHARE * faster.finishedSeconds());
    return slower.score() - faster.score() <= noise
        || slower.lowerQuartile() <= faster.upperQuartile();
  }

  /** Groups rows by how often the others reached a better objective. */
  private static Collection<List<TotalScore>> byObjective(List<TotalScore> rows) {
    Map<Long, List<TotalScore>> groups = new TreeMap<>();
    for (TotalScore one : rows) {
      long beaten = rows.stream().mapToLong(other -> timesBeaten(one, other)).sum();
      groups.computeIfAbsent(beaten, unused -> new ArrayList<>()).add(one);
    }
    return groups.values();
  }

  /** Returns the number of instances on which {@code other} reached the better objective. */
  public static long timesBeaten(TotalScore one, TotalScore other) {
    return IntStream.range(0, one.instanceScores().size())
        .filter(
            i ->
                other
                    .instanceScores()
                    .get(i)
                    .median()
                    .claim()
                    .isBetterThan(one.instanceScores().get(i).median().claim()))
        .count();
  }
}
