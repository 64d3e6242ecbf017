package dev.csp.engine.filter.function;

/** Working space that the filters of one store share, since only one of them runs at a time. */
public final class Scratch {
  final SupportedValues first = new SupportedValues();
  final SupportedValues second = new SupportedValues();
  final SupportedValues result = new SupportedValues();

  final Range firstSizes = new Range();
  final Range secondSizes = new Range();
  final Range resultSizes = new Range();

  final Range firstHull = new Range();
  final Range secondHull = new Range();
  final Range resultHull = new Range();
}
