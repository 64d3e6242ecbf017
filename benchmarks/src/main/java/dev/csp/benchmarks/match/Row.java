package dev.csp.benchmarks.match;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One instance, and each side's score on it by the side's label. */
public record Row(Instance instance, Map<String, Score> scores) {
  /** Runs each side on a family, as far as the options want them, and returns a row an instance. */
  public static List<Row> play(
      List<Instance> family, List<SolverSetup> sides, Duration limit, Options options)
      throws IOException, InterruptedException {
    List<Row> rows =
        family.stream()
            .filter(options::wants)
            .map(it -> new Row(it, new LinkedHashMap<>()))
            .toList();
    List<SolverSetup> playing = sides.stream().filter(options::wants).toList();
    if (rows.isEmpty() || playing.isEmpty()) {
      return List.of();
    }
    List<String> sources = Lists.transform(rows, row -> row.instance.source());
    for (SolverSetup side : playing) {
      List<Score> scores = side.runner().run(sources, limit, options.usesCpuClock());
      for (int i = 0; i < rows.size(); i++) {
        rows.get(i).scores.put(side.label(), scores.get(i));
      }
    }
    return rows;
  }

  public Score of(String side) {
    return requireNonNull(scores.get(side));
  }

  /** Returns whether one answer fits all that the sides claim and all that was known before. */
  public boolean isAgreed() {
    return !scores.values().stream()
        .map(Score::answer)
        .reduce(instance.known(), Bounds::and)
        .isEmpty();
  }

  public boolean isSettledByAll() {
    return isAgreed() && scores.values().stream().allMatch(score -> score.answer().isSettled());
  }

  /** Returns whether a side has a solution as good as any that was known before. */
  public boolean isAtBestKnown(String side) {
    Bounds answer = of(side).answer();
    return !answer.isEmpty() && answer.most() <= instance.known().most();
  }
}
