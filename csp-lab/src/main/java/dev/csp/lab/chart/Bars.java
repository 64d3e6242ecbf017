package dev.csp.lab.chart;

import dev.csp.lab.page.Templates;
import dev.csp.lab.page.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/** Horizontal bars, each under its name. */
public final class Bars {
  private static final int ROW_HEIGHT = 36;

  /** As many letters as fit beside a value on a phone. */
  private static final int LONGEST_NAME = 36;

  /**
   * One bar.
   *
   * @param style picks its colour
   * @param low where its whisker starts; there is none unless {@code high} is greater
   * @param open whether the true value is larger, which leaves the bar hollow
   */
  public record Bar(
      String name, int style, double value, double low, double high, boolean open, String text) {}

  private record Drawn(
      String name,
      String shortName,
      int style,
      int top,
      String length,
      boolean whisker,
      String low,
      String high,
      boolean open,
      String text) {}

  private Bars() {}

  /** Returns the HTML of a chart on a logarithmic scale, whose ticks {@code label} spells. */
  public static String html(String title, List<Bar> bars, DoubleFunction<String> label) {
    Axis axis =
        Axis.logarithmic(
            title,
            bars.stream().flatMapToDouble(bar -> DoubleStream.of(bar.low(), bar.high())),
            label);
    List<Drawn> drawn = new ArrayList<>();
    for (Bar bar : bars) {
      drawn.add(
          new Drawn(
              bar.name(),
              Units.shorten(bar.name(), LONGEST_NAME),
              bar.style() % Plot.STYLES,
              drawn.size() * ROW_HEIGHT,
              axis.across(bar.value()),
              bar.high() > bar.low(),
              axis.across(bar.low()),
              axis.across(bar.high()),
              bar.open(),
              bar.text()));
    }
    return Templates.beside(Bars.class)
        .render(
            "bars.html",
            Map.of(
                "title",
                title,
                "bars",
                drawn,
                "ticks",
                axis.ticks(),
                "height",
                bars.size() * ROW_HEIGHT));
  }
}
