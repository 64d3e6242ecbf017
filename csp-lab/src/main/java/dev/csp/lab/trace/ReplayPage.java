package dev.csp.lab.trace;

import static java.util.stream.Collectors.joining;

import dev.csp.lab.page.Page;
import dev.csp.lab.page.Templates;
import dev.csp.lab.page.Units;
import java.util.List;

/** Puts a recording, its picture and the scripts that replay it into one page. */
final class ReplayPage {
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

  static String html(String title, Recording recording) {
    Scenery scenery = Scenery.of(recording.recorder().stage);
    Body body =
        new Body(
            title,
            Captions.settings(recording),
            Captions.outcome(recording),
            Captions.stop(recording),
            Units.quantity(recording.maxDecisions(), "decision"),
            scenery.svg(),
            recording.recorder().stage.firstThrown(),
            recording.recorder().stage.kind == Stage.Kind.TOO_LARGE,
            bars(recording.levels()),
            recording.levels().size() > 1);
    return new Page(
            title,
            TEMPLATES.text("replay.css"),
            TEMPLATES.render("replay.html", body),
            ReplayData.json(recording, scenery),
            SCRIPTS.stream().map(TEMPLATES::text).collect(joining("\n", "'use strict';\n", "")))
        .html();
  }

  private static List<Bar> bars(List<Levels.Row> rows) {
    long most = Math.max(1, rows.stream().mapToLong(Levels.Row::decisions).max().orElse(0));
    return rows.stream()
        .map(
            row ->
                new Bar(
                    row.name(),
                    Units.number(row.decisions()),
                    Units.number(row.failures()),
                    100 * row.decisions() / most,
                    row.complete(),
                    row.recorded()))
        .toList();
  }
}
