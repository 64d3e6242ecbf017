package dev.csp.engine.run;

import com.google.common.primitives.ImmutableIntArray;
import dev.csp.engine.checkpoint.CodeSample;
import dev.csp.engine.checkpoint.CodeSample.AtSolution;
import dev.csp.engine.checkpoint.CodeSampler;
import dev.csp.engine.checkpoint.Fingerprint;
import dev.csp.engine.checkpoint.SolutionReservoir;
import dev.csp.engine.incremental.IncrementalSolver;
import dev.csp.engine.incremental.Settings;
import dev.csp.engine.search.Leftover.Step;
import dev.csp.engine.search.Query;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Solution;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Marks the parts of a search with their model, and knows those marks again in any process. */
public final class PartFingerprints {
  private static final Duration LONGEST_SEARCH = Duration.ofMillis(100);

  /** A model's hash and, if it has code, a sample that holds some solutions of one part. */
  public record Mark(String model, @Nullable CodeSample sample) implements Serializable {}

  private record Known(Query query, String hash, @Nullable CodeSampler sampler) {}

  private final IncrementalSolver solver;

  /** The last model and rounds that were seen, since every part asks about the same. */
  private @Nullable Known known;

  private @Nullable CodeSample agreed;

  PartFingerprints(IncrementalSolver solver) {
    this.solver = solver;
  }

  private Known know(Query query) {
    Model model = solver.model();

    if (known == null || !known.query().equals(query)) {
      Fingerprint fingerprint = Fingerprint.of(model, query);
      CodeSampler sampler =
          fingerprint.code().isEmpty()
              ? null
              : new CodeSampler(fingerprint, model.variables(), () -> {});
      known = new Known(query, fingerprint.hash(), sampler);
      agreed = null;
    }
    return known;
  }

  /** Returns a mark for each of {@code parts}. */
  public synchronized List<Mark> mark(Query query, List<List<Step>> parts) {
    Known model = know(query);
    CodeSampler sampler = model.sampler();
    CodeSample sample =
        sampler == null
            ? null
            : sampler.sample(solver.settings().timeForChecks(CodeSampler.LONGEST));
    agreed = sample;
    List<Mark> marks =
        new ArrayList<>(Collections.nCopies(parts.size(), new Mark(model.hash(), sample)));
    if (sampler == null || sample == null || sampler.isExhaustive(sample)) {
      return marks;
    }
    Dispatcher aside =
        new Dispatcher(
            new IncrementalSolver(solver.model(), solver.settings().aside(LONGEST_SEARCH)));
    List<IntVar> variables = solver.variables();
    int capacity = SolutionReservoir.capacity(variables.size());
    int marked = Math.min(parts.size(), capacity);
    long deadline = System.nanoTime() + solver.settings().timeForChecks(LONGEST_SEARCH).toNanos();
    for (int i = 0; i < marked && System.nanoTime() - deadline < 0; i++) {
      Query within = query.assuming(parts.get(i).stream().map(it -> it.atom(variables)).toList());
      List<AtSolution> answers = new ArrayList<>();
      try (Run run = aside.list(within.withBudget(null), Settings.UNLIMITED)) {
        for (Solution next; answers.size() < capacity / marked && (next = run.next()) != null; ) {
          ImmutableIntArray values =
              ImmutableIntArray.copyOf(variables.stream().mapToInt(next::value));
          answers.add(sampler.askAt(values, sample));
        }
        run.finish();
      }
      marks.set(i, new Mark(model.hash(), sample.with(answers)));
    }
    return marks;
  }

  /** Returns whether {@code mark} was made for this model, with code that answers alike. */
  public synchronized boolean recognises(Query query, Mark mark) {
    Known model = know(query);
    CodeSampler sampler = model.sampler();
    CodeSample sample = mark.sample();
    if (!model.hash().equals(mark.model())) {
      return false;
    }
    if (sampler == null || sample == null) {
      return sampler == null && sample == null;
    }
    CodeSample rounds = sample.with(List.of());
    if (!rounds.equals(agreed) && !sampler.agreesOnRounds(rounds)) {
      return false;
    }
    agreed = rounds;
    return sampler.agreesAtSolutions(sample);
  }
}
