package dev.csp.lab.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.csp.lab.chart.Plot;
import dev.csp.lab.page.Page;
import dev.csp.lab.page.Templates;
import dev.csp.lab.page.Units;
import dev.csp.solver.Solver;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The standings as one page, which needs no script and no other file. */
final class HtmlReport {
  private static final Templates TEMPLATES = Templates.beside(HtmlReport.class);
  private static final int MOST_INSTANCES = 200;

  private record Entry(Line line, boolean marked, int style, boolean winner, String code) {}

  private record Figure(String text, boolean best, String detail) {}

  private record InstanceLine(String name, String answer, List<Figure> figures) {}

  private record Setting(String name, String value) {}

  private HtmlReport() {}

  static String of(Standings standings) {
    Plan plan = standings.plan();
    String title = "Strategies compared on " + Notes.subject(plan);
    List<ProblemInstance> instances = standings.instances();
    Map<String, Object> values = new HashMap<>();
    values.put("title", title);
    values.put("shapes", Plot.shapes());
    values.put("effort", Notes.effort(plan));
    values.put("verdict", standings.summary());
    values.put("disagreements", standings.disagreements());
    values.put("warnings", Notes.warnings(standings));
    values.put("single", plan.instances().size() == 1);
    values.put("entries", entries(standings.rows(), standings));
    values.put("ranked", entries(standings.ranked(), standings));
    values.put("key", Notes.key(standings));
    values.put("recommended", entries(Notes.recommended(standings), standings));
    values.put("sections", Charts.of(standings));
    values.put("several", plan.instances().size() > 1 && !instances.isEmpty());
    values.put(
        "instances",
        IntStream.range(0, Math.min(instances.size(), MOST_INSTANCES))
            .mapToObj(i -> instanceLine(standings, i))
            .toList());
    values.put(
        "leftOut",
        instances.size() > MOST_INSTANCES
            ? Units.quantity(instances.size() - MOST_INSTANCES, "more instance")
            : "");
    values.put("command", plan.command());
    values.put("settings", settings(standings));
    String style = Plot.style() + TEMPLATES.text("report.css");
    return new Page(title, style, TEMPLATES.render("report.html", values), "", "").html();
  }

  private static List<Entry> entries(List<Standing> rows, Standings standings) {
    List<Standing> winners = standings.winners();
    return rows.stream()
        .map(
            row ->
                new Entry(
                    Line.of(row),
                    row.rank().isPresent(),
                    standings.rows().indexOf(row) % Plot.STYLES,
                    winners.contains(row),
                    row.code()))
        .toList();
  }

  private static InstanceLine instanceLine(Standings standings, int index) {
    ProblemInstance instance = standings.instances().get(index);
    List<Cell> cells =
        standings.ranked().stream().map(row -> row.totals().cells().get(index)).toList();
    double quickest = cells.stream().mapToDouble(Cell::score).min().orElseThrow();
    return new InstanceLine(
        instance.name(),
        standings.bestFinding(instance).orElseThrow().toString(),
        cells.stream().map(cell -> figure(cell, quickest)).toList());
  }

  private static Figure figure(Cell cell, double quickest) {
    Run run = cell.median();
    String reached =
        run.finding()
            .objective()
            .filter(unused -> !cell.finished())
            .map(best -> " (" + Units.number(best) + ")")
            .orElse("");
    String work =
        run.bySharedSearch()
            ? Units.quantity(cell.median(Run::decisions), "decision")
            : "by " + run.solver();
    return new Figure(
        Line.time(cell) + reached,
        cell.finished() && cell.score() <= quickest,
        run.finding() + ", " + work);
  }

  private static String nodeLimit(Solver solver) {
    return solver.nodeLimit().isPresent()
        ? Units.quantity(solver.nodeLimit().getAsLong(), "decision")
        : "none";
  }

  /** Returns a setting that the rows share, or else each value with the rows that have it. */
  private static String perRow(Standings standings, Function<Solver, String> setting) {
    Map<String, String> names =
        standings.rows().stream()
            .collect(
                groupingBy(
                    row -> setting.apply(row.totals().log().entrant().solver()),
                    TreeMap::new,
                    mapping(Standing::name, joining(", "))));
    return names.entrySet().stream()
        .map(group -> group.getKey() + (names.size() == 1 ? "" : " for " + group.getValue()))
        .collect(joining("; "));
  }

  private static List<Setting> settings(Standings standings) {
    Plan plan = standings.plan();
    String slow =
        plan.repeatsSlowRuns() ? "" : " or takes over " + Units.roundTime(Plan.SLOW_SECONDS);
    return List.of(
        new Setting("Seeds", plan.seeds().stream().map(String::valueOf).collect(joining(", "))),
        new Setting(
            "Repeats", plan.repeats() + " with each seed, unless the first hits a limit" + slow),
        new Setting("Time limit", Units.roundTime(Units.seconds(plan.timeLimit())) + " a run"),
        new Setting("Node limit", perRow(standings, HtmlReport::nodeLimit)),
        new Setting(
            "Threads",
            perRow(
                standings,
                solver ->
                    solver.threads().isPresent()
                        ? "at most " + solver.threads().getAsInt()
                        : "one to search, or one for each core in a plug-in")),
        new Setting("Penalty", Units.roundTime(plan.penalty()) + " for a run that hits a limit"),
        new Setting(
            "Warm-up", Units.roundTime(Units.seconds(plan.warmUp())) + " for each strategy"),
        new Setting(
            "Order", "one run at a time, with the strategies shuffled for each instance and round"),
        new Setting(
            "Ties",
            "quartiles that overlap, or times within "
                + Math.round(100 * Ranking.NOISE_SHARE)
                + "% or "
                + Units.roundTime(Ranking.NOISE_SECONDS)),
        new Setting("Machine", Machine.hardware()),
        new Setting("Java", Machine.java()),
        new Setting("Date", standings.endedAt().truncatedTo(ChronoUnit.SECONDS).toString()));
  }
}
