package dev.csp.engine.filter.function;

/** Working space that the filters of one store share, since only one of them runs at a time. */
public final class Scratch {
  final Supports first = new Supports();
  final Supports second = new Supports();
  final Supports result = new Supports();

  final Range firstSizes = new Range();
  final Range secondSizes = new Range();
  final Range resultSizes = new Range();

  final Range firstHull = new Range();
  final Range secondHull = new Range();
  final Range resultHull = new Range();
}
