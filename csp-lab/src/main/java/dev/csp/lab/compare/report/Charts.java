package dev.csp.lab.compare.report;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.csp.lab.chart.Axis;
import dev.csp.lab.chart.Bars;
import dev.csp.lab.chart.Plot;
import dev.csp.lab.compare.rank.ExperimentResults;
import dev.csp.lab.compare.rank.InstanceScore;
import dev.csp.lab.compare.rank.RankedRow;
import dev.csp.lab.compare.rank.TotalScore;
import dev.csp.lab.compare.run.BenchmarkInstance;
import dev.csp.lab.compare.run.TimedRun;
import dev.csp.lab.page.Units;
import dev.csp.problem.Question;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the charts that a comparison calls for, and gives them their numbers. */
final class Charts {
  private static final int MOST_BARS = 24;
  private static final int MOST_OBJECTIVE_CHARTS = 6;
  private static final int FEWEST_FOR_CACTUS = 3;
  private static final List<String> THOUSANDS = List.of("", "k", "M", "G", "T", "P", "E");

  /** Charts, as HTML, that share a heading and an explanation. */
  record Section(String id, String heading, String note, List<String> charts) {}

  private final List<RankedRow> rows;
  private final List<BenchmarkInstance> instances;

  private Charts(ExperimentResults results) {
    this.rows = results.ranked();
    this.instances = results.instances();
  }

  static List<Section> of(ExperimentResults results) {
    Charts charts = new Charts(results);
    return Stream.of(charts.growth(), charts.objectives(), charts.bars(), charts.cactus())
        .filter(section -> !section.charts().isEmpty())
        .toList();
  }

  private Section bars() {
    List<RankedRow> shown = rows.subList(0, Math.min(rows.size(), MOST_BARS));
    List<String> charts = new ArrayList<>();
    if (!shown.isEmpty()) {
      charts.add(Bars.html("Time", shown.stream().map(this::timeBar).toList(), Units::roundTime));
    }
    List<RankedRow> searches = shown.stream().filter(row -> row.totals().bySharedSearch()).toList();
    if (!searches.isEmpty()) {
      charts.add(countBars("Decisions", searches, TimedRun::decisions));
      charts.add(countBars("Failures", searches, TimedRun::failures));
      charts.add(countBars("Propagations", searches, TimedRun::propagations));
    }
    return new Section(
        "bars",
        "Time and work",
        "Shorter is better, on a log scale. A whisker spans the quartiles, and a hollow bar hit a limit."
            + " Finished runs on one thread have the same counts on any machine."
            + onlyTheBest(MOST_BARS),
        charts);
  }

  private Bars.Bar timeBar(RankedRow row) {
    TotalScore totals = row.totals();
    return new Bars.Bar(
        row.name(),
        rows.indexOf(row),
        totals.score(),
        totals.lowerQuartile(),
        totals.upperQuartile(),
        totals.isPenalised(),
        RowText.time(totals));
  }

  private String countBars(String title, List<RankedRow> searches, ToLongFunction<TimedRun> count) {
    List<Bars.Bar> bars = new ArrayList<>();
    for (RankedRow row : searches) {
      double value = (double) row.totals().count(count);
      bars.add(
          new Bars.Bar(
              row.name(),
              rows.indexOf(row),
              value,
              value,
              value,
              !row.isComplete(),
              RowText.count(row, count)));
    }
    return Bars.html(title, bars, Charts::shortCount);
  }

  private Section cactus() {
    List<Plot.Series> lines = lines(row -> true, Charts::quickestFirst);
    List<String> charts = new ArrayList<>();
    if (instances.size() >= FEWEST_FOR_CACTUS && !lines.isEmpty()) {
      Axis finished =
          Axis.linear("Instances finished", DoubleStream.of(1, instances.size()), Charts::whole);
      charts.add(
          Plot.html(
              "Cactus plot", finished, timeAxis("Time allowed for each", Plot.ys(lines)), lines));
    }
    return new Section(
        "cactus",
        "Instances finished in a given time",
        "Each strategy's median times, quickest first. Lower and further right is better."
            + onlyTheBest(Plot.STYLES),
        charts);
  }

  private static List<Plot.Point> quickestFirst(RankedRow row) {
    List<Plot.Point> points = new ArrayList<>();
    for (InstanceScore instanceScore :
        row.totals().instanceScores().stream()
            .filter(InstanceScore::finished)
            .sorted(comparingDouble(InstanceScore::score))
            .toList()) {
      points.add(
          new Plot.Point(
              points.size() + 1,
              instanceScore.score(),
              false,
              instanceScore.instance().name() + ": " + RowText.time(instanceScore)));
    }
    return points;
  }

  private Section growth() {
    Map<String, List<BenchmarkInstance>> families =
        instances.stream()
            .filter(each -> each.size().isPresent())
            .collect(groupingBy(BenchmarkInstance::family, LinkedHashMap::new, toList()));
    families.values().removeIf(sizes -> sizes.size() < 2);
    List<String> charts = new ArrayList<>();
    for (String family : families.keySet()) {
      List<Plot.Series> times =
          lines(
              row -> true,
              row ->
                  bySize(
                      row, family, instanceScore -> instanceScore.median().seconds(), Units::time));
      Axis size = Axis.linear("Size", Plot.xs(times), Charts::whole);
      charts.add(
          Plot.html("Time for " + family, size, timeAxis("Median time", Plot.ys(times)), times));
      List<Plot.Series> decisions =
          lines(
              row -> row.totals().bySharedSearch(),
              row ->
                  bySize(
                      row,
                      family,
                      instanceScore -> (double) instanceScore.median(TimedRun::decisions),
                      Charts::whole));
      if (!decisions.isEmpty()) {
        Axis count = Axis.logarithmic("Median decisions", Plot.ys(decisions), Charts::shortCount);
        charts.add(Plot.html("Decisions for " + family, size, count, decisions));
      }
    }
    return new Section(
        "growth",
        "Growth with size",
        "On these log scales a straight line is exponential growth. A hollow mark shows where a limit stopped the run."
            + onlyTheBest(Plot.STYLES),
        charts);
  }

  private static List<Plot.Point> bySize(
      RankedRow row,
      String family,
      ToDoubleFunction<InstanceScore> measure,
      DoubleFunction<String> spelling) {
    List<Plot.Point> points = new ArrayList<>();
    for (InstanceScore instanceScore : row.totals().instanceScores()) {
      BenchmarkInstance instance = instanceScore.instance();
      if (instance.size().isPresent() && instance.family().equals(family)) {
        double value = measure.applyAsDouble(instanceScore);
        String text =
            instance.name()
                + (instanceScore.finished() ? ": " : ": stopped at ")
                + spelling.apply(value);
        points.add(
            new Plot.Point(instance.size().getAsInt(), value, !instanceScore.finished(), text));
      }
    }
    points.sort(comparingDouble(Plot.Point::x));
    return points;
  }

  private Section objectives() {
    List<Integer> busiestFirst =
        IntStream.range(0, instances.size())
            .boxed()
            .filter(i -> improvements(i) > 0)
            .sorted(comparingInt(i -> -improvements(i)))
            .toList();
    String cut =
        busiestFirst.size() > MOST_OBJECTIVE_CHARTS
            ? " Only the "
                + MOST_OBJECTIVE_CHARTS
                + " instances with the most improvements are drawn."
            : "";
    return new Section(
        "objective",
        "Objective over time",
        "The best value so far in each strategy's median run. A line ends where its run did; a method of the problem's"
            + " own shows only its last value."
            + onlyTheBest(Plot.STYLES)
            + cut,
        busiestFirst.stream().limit(MOST_OBJECTIVE_CHARTS).sorted().map(this::objective).toList());
  }

  private int improvements(int instance) {
    return best().stream().mapToInt(row -> medianRun(row, instance).improvements().size()).sum();
  }

  private static TimedRun medianRun(RankedRow row, int instance) {
    return row.totals().instanceScores().get(instance).median();
  }

  private String objective(int instance) {
    List<Plot.Series> lines = new ArrayList<>();
    for (RankedRow row : best()) {
      TimedRun run = medianRun(row, instance);
      List<Plot.Point> points =
          run.improvements().stream()
              .map(
                  step ->
                      new Plot.Point(
                          step.seconds(),
                          (double) step.objective(),
                          false,
                          Units.number(step.objective()) + " after " + Units.time(step.seconds())))
              .toList();
      if (!points.isEmpty()) {
        lines.add(
            new Plot.Series(row.name(), rows.indexOf(row), points, Optional.of(run.seconds())));
      }
    }
    boolean minimises = medianRun(rows.get(0), instance).claim().kind() == Question.Kind.MINIMIZE;
    Axis objective =
        Axis.linear(
            "Objective: " + (minimises ? "lower" : "higher") + " is better",
            Plot.ys(lines),
            Charts::whole);
    return Plot.html(
        instances.get(instance).name(), timeAxis("Time", Plot.xs(lines)), objective, lines);
  }

  private List<RankedRow> best() {
    return rows.subList(0, Math.min(rows.size(), Plot.STYLES));
  }

  private List<Plot.Series> lines(
      Predicate<RankedRow> wanted, Function<RankedRow, List<Plot.Point>> points) {
    return best().stream()
        .filter(wanted)
        .map(
            row ->
                new Plot.Series(row.name(), rows.indexOf(row), points.apply(row), Optional.empty()))
        .filter(series -> !series.points().isEmpty())
        .toList();
  }

  private String onlyTheBest(int most) {
    return rows.size() > most ? " Only the best " + most + " strategies are drawn." : "";
  }

  private static Axis timeAxis(String title, DoubleStream seconds) {
    return Axis.logarithmic(title, seconds, Units::roundTime);
  }

  private static String whole(double value) {
    return Units.number(Math.round(value));
  }

  /** Spells a power of ten, such as {@code 100k}. The axis starts below 1, where zero is drawn. */
  private static String shortCount(double power) {
    int zeros = (int) Math.round(Math.log10(power));
    return zeros < 0 ? "0" : "1" + "0".repeat(zeros % 3) + THOUSANDS.get(zeros / 3);
  }
}
