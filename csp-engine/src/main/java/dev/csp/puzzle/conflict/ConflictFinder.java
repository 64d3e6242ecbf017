package dev.csp.puzzle.conflict;

import com.google.common.math.LongMath;
import dev.csp.engine.limit.Stopped;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import dev.csp.puzzle.check.DeletionMinimiser;
import dev.csp.puzzle.check.SearchOracle;
import dev.csp.puzzle.check.Statement;
import dev.csp.puzzle.check.SubsetChecker;
import dev.csp.puzzle.check.ValueSymmetry;
import dev.csp.search.Result;
import dev.csp.search.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks the constraints of a puzzle that has no solution to a minimal set that has none. Each
 * refusal comes with a core, and whatever is not in that goes at once.
 */
public final class ConflictFinder {
  /** Checks that need far more than the first refutation did are put off until the set is small. */
  private static final long SPARE_DECISIONS = 1000;

  private static final int CAP_GROWTH = 8;

  /** A checker is replaced once so many times fewer suspects are left than it was made for. */
  private static final int OUTGROWN = 4;

  /** The clues that conflict, and the rules that they need to do so. */
  public record Outcome(
      Status status, List<Constraint> clues, List<Constraint> rules, boolean minimal) {}

  private final Model model;
  private final SearchOracle oracle;
  private SubsetChecker checker;
  private Status status = Status.UNKNOWN;
  private List<Statement> rules;
  private DeletionMinimiser<Statement> members = new DeletionMinimiser<>(List.of());
  private @Nullable ModelRotation rotation;
  private long cap;
  private boolean minimal;

  public ConflictFinder(Model model, List<Statement> rules, SearchOracle oracle) {
    this.model = model;
    this.oracle = oracle;
    this.checker = SubsetChecker.stayingClose(model, oracle, List.of());
    this.rules = rules;
  }

  public Outcome explain(List<Statement> clues) {
    DeletionMinimiser<Statement> used = null;
    try {
      List<Statement> found = find(clues);
      List<Statement> broken = DirectConflict.firstBroken(rules, found, oracle);
      used = new DeletionMinimiser<>(found.isEmpty() || !broken.isEmpty() ? broken : rules);
      shrinkRules(used, found);
    } catch (Stopped stopped) {
      oracle.note(stopped);
    }
    List<Statement> neededRules = members.kept().isEmpty() ? List.of() : rules;
    return new Outcome(
        status,
        Statement.constraints(members.kept()),
        Statement.constraints(used == null ? neededRules : used.kept()),
        minimal);
  }

  private void shrinkRules(DeletionMinimiser<Statement> used, List<Statement> conflict) {
    rotation = null;
    checker = SubsetChecker.stayingClose(model, oracle, used.kept());
    used.pass(used.kept(), rest -> isRefuted(conflict, rest, used));
  }

  /** Returns the conflict, or nothing if none is proved. */
  List<Statement> find(List<Statement> clues) {
    List<Statement> suspects = narrowed(clues);
    Result whole = checker.check(rules, suspects, SearchOracle.UNCAPPED);
    status = whole.status();
    if (status != Status.UNSATISFIABLE) {
      return List.of();
    }
    long firstCap = 2 * whole.statistics().decisions() + model.variables().size() + SPARE_DECISIONS;
    shrink(suspects, firstCap);
    while (members.kept().isEmpty() && !rules.isEmpty()) {
      suspects = BackgroundRules.doubtful(rules, model);
      rules = Statement.without(rules, suspects);
      shrink(suspects, firstCap);
    }
    return members.kept();
  }

  private List<Statement> narrowed(List<Statement> clues) {
    List<Statement> clash = DirectConflict.find(rules, clues, oracle);
    if (clash.isEmpty() && rules.isEmpty()) {
      clash = ValueSymmetry.of(clues, oracle).overfull(clues);
    }
    return clash.isEmpty() ? clues : clash;
  }

  private void shrink(List<Statement> suspects, long firstCap) {
    members = new DeletionMinimiser<>(suspects);
    minimal = false;
    rotation = null;
    checker = SubsetChecker.stayingClose(model, oracle, suspects);
    cap = firstCap;
    if (checker.size() > 0) {
      isRefuted(rules, suspects, members);
    }
    rotation = new ModelRotation(rules, members, oracle.newMeter());
    // In the model's order, a chain could be met from the end at which rotation gets nowhere.
    Random random = new Random(0);
    for (cap = firstCap; ; cap = LongMath.saturatedMultiply(cap, CAP_GROWTH)) {
      List<Statement> order = new ArrayList<>(members.kept());
      Collections.shuffle(order, random);
      members.pass(order, rest -> isRefuted(rules, rest, members));
      minimal = members.isMinimal();
      if (minimal || oracle.isUtmost(cap)) {
        return;
      }
    }
  }

  /** Checks {@code rest} of the {@code suspects}, and tells them what else that has shown. */
  private boolean isRefuted(
      List<Statement> firm, List<Statement> rest, DeletionMinimiser<Statement> suspects) {
    if (checker.size() > OUTGROWN * suspects.kept().size()) {
      checker = SubsetChecker.stayingClose(model, oracle, suspects.kept());
    }
    Result result = checker.check(firm, rest, cap);
    if (rotation != null) {
      result.solution().ifPresent(rotation::learnFrom);
    }
    boolean refuted = result.status() == Status.UNSATISFIABLE;
    if (refuted) {
      suspects.suffice(checker.core(result, rest));
    }
    return refuted;
  }
}
