package dev.csp.flatzinc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import dev.csp.model.Assignment;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import dev.csp.search.Solution;
import dev.csp.search.Strategy;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A FlatZinc file, as a problem. Its strategy is the one that its search annotations describe.
 *
 * <pre>{@code
 * FlatZinc problem = FlatZinc.read(Path.of("model.fzn"));
 * Solver.standard().solve(problem).solution().map(problem::view).map(View::text);
 * }</pre>
 *
 * <p>Variables that are fixed, or that only repeat another, are not in the model; the view still
 * shows them. One whose values pass 32 bits is there as a sum. {@link FlatZincSolver} prints
 * solutions as MiniZinc expects them.
 */
public final class FlatZinc implements Problem {
  private final Model model = new Model();
  private final List<String> warnings = new ArrayList<>();
  private final WideVariables wide;
  private final Question question;
  private final Outputs outputs;
  private final Guidance guidance;
  private final Duration readingTime;

  private FlatZinc(Items items, Stopwatch reading) throws InterruptedIOException {
    Annotations annotations = new Annotations(items.annotations(), warnings::add);
    this.wide = new WideVariables(items);
    for (Unknown x : items.unknowns()) {
      if (x.values.isEmpty()) {
        model.add(x.description + " has a value", Variables.FALSE);
        x.values = IntSet.range(0, 0);
      }
    }
    if (wide.isContradictory()) {
      model.add("the bounds of the variables agree", Variables.FALSE);
    }
    if (items.objective() instanceof Unknown objective && objective.values.isSupported()) {
      objective.searched = true;
    }
    Interruptible.check();
    Presolver.simplify(items.calls());
    Interruptible.check();
    Variables variables = new Variables(items.unknowns(), model);
    List<Unknown> betterHigh = Leanings.upwards(items);
    WideTerms.define(wide, items.calls(), variables, model);
    this.outputs = new Outputs(items.outputs(), variables::termOf);
    this.question = questionOf(items, variables);
    while (!items.calls().isEmpty()) {
      Interruptible.check();
      model.add(Predicates.translate(items.calls().remove(), variables));
    }
    this.guidance = new Guidance(items, annotations, betterHigh, variables, model);
    this.readingTime = reading.elapsed();
  }

  /** Reads a UTF-8 file, as {@link #read(Reader, String)} does. */
  public static FlatZinc read(Path file) throws IOException {
    try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8)) {
      return read(text, file.toString());
    }
  }

  /**
   * Reads {@code text} to its end, in time and memory that follow its length, and leaves it open.
   *
   * @param text the FlatZinc
   * @param source what to call the text in errors and warnings
   * @throws FlatZincException if it is malformed, or has floats, set variables, an unknown
   *     constraint or a variable that can only have values that the solver cannot hold
   * @throws InterruptedIOException if the thread is interrupted, whose flag then stays set
   * @throws IOException if the text cannot be read
   */
  public static FlatZinc read(Reader text, String source) throws IOException {
    Stopwatch reading = Stopwatch.createStarted();
    try {
      return new FlatZinc(
          Parser.parse(new Interruptible(text), requireNonNull(source), Predicates::check),
          reading);
    } catch (Refusal refusal) {
      throw new FlatZincException(refusal.place(), refusal.reason());
    }
  }

  private static Question questionOf(Items items, Variables variables) {
    if (items.objective() == null) {
      return Question.find();
    }
    IntExpr objective = variables.termOf(items.objective());
    return items.goal() == Question.Kind.MINIMIZE
        ? Question.minimize(objective)
        : Question.maximize(objective);
  }

  @Override
  public Model model() {
    return model;
  }

  @Override
  public Question question() {
    return question;
  }

  @Override
  public Strategy strategy() {
    return guidance.annotated();
  }

  /** Shows the output variables as FlatZinc does, with {@code _} for any that has no value yet. */
  @Override
  public View view(Assignment state) {
    String text = outputs.text(state).stripTrailing();
    return text.isEmpty() ? Problem.super.view(state) : () -> text;
  }

  /** Returns a message for each annotation that is not followed. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /**
   * Returns a message if some variable had to be cut short to the range of {@link Domain}. Every
   * solution of the model is one of the file, but the file may then have more.
   */
  public Optional<String> truncation() {
    return wide.cutShort(x -> true).map(FlatZinc::truncationOf);
  }

  /** Returns why running out of solutions after {@code last} has proved nothing, if it has not. */
  Optional<FlatZincException> doubtAfter(@Nullable Solution last) {
    Optional<Unknown> cutShort =
        last != null && question.objective().isPresent()
            ? wide.cutShortOfBetterThan(last.value(question.objective().get()))
            : wide.cutShort(x -> last != null);
    return cutShort.map(x -> new FlatZincException(x.place, reasonFor(x)));
  }

  private static String truncationOf(Unknown x) {
    return x.place + ": " + reasonFor(x);
  }

  private static String reasonFor(Unknown x) {
    return x.description
        + " might need a value beyond "
        + Limits.RANGE
        + ", where nothing is searched; give it bounds";
  }

  Duration readingTime() {
    return readingTime;
  }

  Guidance guidance() {
    return guidance;
  }

  Outputs outputs() {
    return outputs;
  }
}
