package dev.csp.lab.trace.draw;

import static java.util.stream.Collectors.joining;

import dev.csp.lab.page.HtmlPage;
import dev.csp.lab.page.Templates;
import dev.csp.lab.page.Units;
import dev.csp.lab.trace.record.LevelComparison;
import dev.csp.lab.trace.record.Recording;
import dev.csp.lab.trace.record.ViewSampler;
import java.util.List;

/** Puts a recording, its picture and the scripts that replay it into one page. */
public final class ReplayPage {
  private static final Templates TEMPLATES = Templates.beside(ReplayPage.class);

  private static final List<String> SCRIPTS =
      List.of("replay.js", "story.js", "pictures.js", "domains.js", "tree.js", "player.js");

  private record Body(
      String title,
      List<String> settings,
      String outcome,
      String stop,
      String cap,
      String picture,
      String thrown,
      boolean tooLarge,
      List<Bar> levels,
      boolean compares) {}

  private record Bar(
      String name,
      String decisions,
      String failures,
      long share,
      boolean complete,
      boolean recorded) {}

  private ReplayPage() {}

  public static String html(String title, Recording recording) {
    PictureBackground background = PictureBackground.of(recording.recorder().sampler);
    Body body =
        new Body(
            title,
            Captions.settings(recording),
            Captions.outcome(recording),
            Captions.stop(recording),
            Units.quantity(recording.maxDecisions(), "decision"),
            background.svg(),
            recording.recorder().sampler.firstThrown(),
            recording.recorder().sampler.kind == ViewSampler.Kind.TOO_LARGE,
            bars(recording.levels()),
            recording.levels().size() > 1);
    return new HtmlPage(
            title,
            TEMPLATES.text("replay.css"),
            TEMPLATES.render("replay.html", body),
            ReplayData.json(recording, background),
            SCRIPTS.stream().map(TEMPLATES::text).collect(joining("\n", "'use strict';\n", "")))
        .html();
  }

  private static List<Bar> bars(List<LevelComparison.Row> rows) {
    long most =
        Math.max(1, rows.stream().mapToLong(LevelComparison.Row::decisions).max().orElse(0));
    return rows.stream()
        .map(
            row ->
                new Bar(
                    Captions.level(row.strategy()),
                    Units.number(row.decisions()),
                    Units.number(row.failures()),
                    100 * row.decisions() / most,
                    row.complete(),
                    row.recorded()))
        .toList();
  }
}
