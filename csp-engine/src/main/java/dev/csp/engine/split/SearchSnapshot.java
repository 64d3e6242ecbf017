package dev.csp.engine.split;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import dev.csp.constraints.Constraints;
import dev.csp.engine.checkpoint.SavedCount;
import dev.csp.engine.search.Leftover;
import dev.csp.engine.search.Leftover.Step;
import dev.csp.model.Constraint;
import dev.csp.model.Expressions;
import dev.csp.model.IntVar;
import dev.csp.model.Relation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How far the shared search has got with a count. Each part that is left is saved as a line such as
 * {@code 0.01 3=4|0.5 7>=2}: its node's share and then its steps, an open one with its other share.
 */
public record SearchSnapshot(long solutions, long finished, List<Leftover> left) {
  public static final String SCHEME = "search";
  public static final SearchSnapshot START = new SearchSnapshot(0, 0, List.of(Leftover.EVERYTHING));

  private static final class Text {
    static final Pattern STEP = Pattern.compile("(\\d+)([!<>]?=)(-?\\d+)(?:\\|(.+))?");
    static final ImmutableBiMap<Relation, String> SIGNS =
        ImmutableBiMap.of(
            Relation.EQ, "=", Relation.NE, "!=", Relation.LE, "<=", Relation.GE, ">=");
  }

  /** Reads a count of a model with so many {@code variables}. */
  public static SearchSnapshot of(SavedCount saved, int variables) {
    List<Leftover> left = saved.lines().stream().map(line -> parse(line, variables)).toList();
    return new SearchSnapshot(saved.solutions(), saved.finished(), left);
  }

  private static Leftover parse(String line, int variables) {
    List<String> words = Splitter.on(' ').splitToList(line);
    List<Step> steps = words.stream().skip(1).map(word -> parseStep(word, variables)).toList();
    return new Leftover(steps, Double.parseDouble(words.get(0)));
  }

  private static Step parseStep(String word, int variables) {
    Matcher step = Text.STEP.matcher(word);
    checkArgument(step.matches(), "%s is not a step", word);
    return new Step(
        checkIndex(Integer.parseInt(step.group(1)), variables),
        requireNonNull(Text.SIGNS.inverse().get(step.group(2))),
        Integer.parseInt(step.group(3)),
        step.group(4) == null ? Step.CLOSED : Double.parseDouble(step.group(4)));
  }

  public SavedCount toSaved() {
    return new SavedCount(
        SCHEME, solutions, finished, left.stream().map(SearchSnapshot::format).toList());
  }

  private static String format(Leftover part) {
    StringBuilder line = new StringBuilder().append(part.nodeShare());
    for (Step step : part.steps()) {
      line.append(' ').append(step.variable());
      line.append(Text.SIGNS.get(step.relation())).append(step.value());
      if (step.isOpen()) {
        line.append('|').append(step.otherShare());
      }
    }
    return line.toString();
  }

  /**
   * Returns clauses that rule out the parts that are left, and so leave those that are finished.
   */
  public Stream<Constraint> finishedParts(List<IntVar> variables) {
    return left.stream()
        .flatMap(
            part ->
                Stream.iterate(
                    Optional.of(part), Optional::isPresent, it -> it.flatMap(Leftover::afterNode)))
        .map(
            node ->
                Constraints.or(
                    node.orElseThrow().steps().stream()
                        .map(step -> opposite(step, variables))
                        .toList()));
  }

  private static Constraint opposite(Step step, List<IntVar> variables) {
    return variables
        .get(step.variable())
        .is(step.relation().negate(), Expressions.constant(step.value()));
  }

  /** Returns the estimated share of the tree that has been searched. */
  public double shareDone() {
    return Math.max(0, 1 - left.stream().mapToDouble(Leftover::share).sum());
  }
}
