package dev.csp.lab.compare;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Orders strategies by their scores, and finds the ties. */
final class Ranking {
  /** Times this close are tied even if every run took exactly as long as the last. */
  static final double NOISE_SHARE = 0.1;

  static final double NOISE_SECONDS = 1e-4;

  private Ranking() {}

  /** Returns the groups that tie, best first. */
  static List<List<Totals>> places(List<Totals> entrants) {
    List<List<Totals>> byTime = new ArrayList<>();
    List<Totals> group = new ArrayList<>();
    for (Totals next : entrants.stream().sorted(comparingDouble(Totals::score)).toList()) {
      if (group.isEmpty() || !ties(group.get(0), next)) {
        group = new ArrayList<>();
        byTime.add(group);
      }
      group.add(next);
    }
    return byTime.stream().flatMap(tied -> byObjective(tied).stream()).toList();
  }

  private static boolean ties(Totals faster, Totals slower) {
    double noise = Math.max(NOISE_SECONDS, NOISE_SHARE * faster.finishedSeconds());
    return slower.score() - faster.score() <= noise
        || slower.lowerQuartile() <= faster.upperQuartile();
  }

  /** Splits a tie by how often the others in it reached a better objective. */
  private static Collection<List<Totals>> byObjective(List<Totals> tied) {
    Map<Long, List<Totals>> groups = new TreeMap<>();
    for (Totals one : tied) {
      long beaten = tied.stream().mapToLong(other -> timesBeaten(one, other)).sum();
      groups.computeIfAbsent(beaten, unused -> new ArrayList<>()).add(one);
    }
    return groups.values();
  }

  private static long timesBeaten(Totals one, Totals other) {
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
