package dev.csp.puzzle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.csp.engine.limit.Stopped;
import dev.csp.model.Assignment;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import dev.csp.problem.Wording;
import dev.csp.puzzle.check.Atoms;
import dev.csp.puzzle.check.SearchOracle;
import dev.csp.puzzle.check.Statement;
import dev.csp.puzzle.conflict.BackgroundRules;
import dev.csp.puzzle.conflict.ConflictFinder;
import dev.csp.puzzle.conflict.RepairFinder;
import dev.csp.puzzle.deduce.Phrases;
import dev.csp.search.Strategy;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A problem to be questioned: why it has no solution, whether it has just one, and how to get there
 * step by step. Any model will do.
 *
 * <pre>{@code
 * Puzzle puzzle = Puzzle.of(model);
 * puzzle.conflict().constraints().forEach(System.out::println);
 * puzzle.assuming(entries).hint().step().ifPresent(System.out::println);
 * }</pre>
 *
 * <p>A puzzle holds the model as it was when the puzzle was made. It is immutable and thread-safe,
 * and its answers repeat exactly. An objective is ignored.
 */
public final class Puzzle implements Problem {
  private final Problem problem;
  private final Model model;
  private final List<Constraint> rules;
  private final Solver solver;

  private Puzzle(Problem problem, Model model, List<Constraint> rules, Solver solver) {
    this.problem = problem;
    this.model = model;
    this.rules = rules;
    this.solver = solver;
  }

  /** Returns the puzzle in which every constraint is a clue, but for {@link Model#definitions}. */
  public static Puzzle of(Model model) {
    return of(Problem.of(model));
  }

  /**
   * Returns the puzzle with the problem's rules, wording, view and strategy. A rule is recognised
   * under any name that the model gave it, and {@link Model#definitions} are always rules.
   *
   * @throws IllegalArgumentException if one of its rules is not a constraint of its model
   */
  public static Puzzle of(Problem problem) {
    Model model = problem.model().copy();
    return new Puzzle(
        problem, model, BackgroundRules.of(model, problem.rules()), Solver.standard());
  }

  /**
   * Returns this puzzle with its searches made by {@code chosen}, on one thread. The time limit
   * covers a whole answer, and the node limit each of the searches behind it.
   */
  public Puzzle withSolver(Solver chosen) {
    return new Puzzle(problem, model, rules, requireNonNull(chosen));
  }

  /**
   * Returns this puzzle with {@code facts} as further clues, such as a step's conclusions.
   *
   * @throws IllegalArgumentException if a variable is of another model
   */
  public Puzzle assuming(List<Atom> facts) {
    Phrases phrases = new Phrases(wording());
    return withClues(
        facts.stream()
            .map(fact -> Atoms.asConstraint(fact).named(phrases.stated(List.of(fact))))
            .toList());
  }

  /**
   * Returns this puzzle with {@code values} as further clues, such as a player's entries.
   *
   * @throws IllegalArgumentException if a variable is of another model
   */
  public Puzzle assuming(PartialAssignment values) {
    return assuming(values.variables().stream().map(x -> Atom.eq(x, values.value(x))).toList());
  }

  /** As {@link #assuming(List)}. */
  public Puzzle assuming(Atom... facts) {
    return assuming(List.of(facts));
  }

  Puzzle withClues(List<Constraint> clues) {
    Model extended = model.copy();
    clues.forEach(extended::add);
    return new Puzzle(problem, extended, rules, solver);
  }

  /** Returns the constraints that are not {@link #rules}, in the model's order. */
  public List<Constraint> clues() {
    Set<Constraint> fixed = Sets.newIdentityHashSet();
    fixed.addAll(rules);
    return model.constraints().stream().filter(it -> !fixed.contains(it)).toList();
  }

  /** Finds a minimal set of clues that cannot hold together, if there is no solution. */
  public Conflict conflict() {
    SearchOracle oracle = newOracle();
    ConflictFinder.Outcome found =
        new ConflictFinder(model, Statement.of(rules), oracle).explain(Statement.of(clues()));
    return new Conflict(found, oracle.report());
  }

  /** Finds a minimal set of clues whose removal gives a solution: a single one, if any will do. */
  public Repair repair() {
    SearchOracle oracle = newOracle();
    RepairFinder.Outcome found =
        new RepairFinder(model, Statement.of(rules), Statement.of(clues()), oracle).find();
    return new Repair(found, oracle.report());
  }

  /** Finds whether there is exactly one solution; if not, two and where they differ. */
  public Uniqueness uniqueness() {
    return SearchOracle.plain(solver.withDefaults(strategy())).uniqueness(model);
  }

  /** Finds the values that all solutions share, with at most one search for each variable. */
  public SharedValues sharedValues() {
    return SharedValues.find(model, newOracle());
  }

  /** Finds the simplest deduction. */
  public Hint hint() {
    return new Hint(PathFinder.first(1, model, wording(), newOracle()));
  }

  /** Takes the simplest step until nothing more can be deduced. */
  public SolutionPath path() {
    return PathFinder.first(Integer.MAX_VALUE, model, wording(), newOracle());
  }

  /**
   * Returns the grade of the {@link #path}, in less time than the path takes. There is a grade only
   * if the puzzle has exactly one solution and no limit is reached first.
   */
  public Optional<Grade> grade() {
    try {
      return PathFinder.grade(model, wording(), Difficulty.EXTREME, newOracle());
    } catch (Stopped stopped) {
      return Optional.empty();
    }
  }

  /** Returns the model. Do not add to it, since other puzzles may share it. */
  @Override
  public Model model() {
    return model;
  }

  /** Asks for a solution, and whether it is the only one. */
  @Override
  public Question question() {
    return Question.uniqueness();
  }

  @Override
  public List<Constraint> rules() {
    return rules;
  }

  @Override
  public Strategy strategy() {
    return problem.strategy();
  }

  @Override
  public View view(Assignment state) {
    return problem.view(state);
  }

  @Override
  public Wording wording() {
    return problem.wording();
  }

  /** Returns the clues, one to a line. */
  @Override
  public String toString() {
    return clues().stream().map(wording()::constraint).collect(joining("\n"));
  }

  private SearchOracle newOracle() {
    return new SearchOracle(solver.withDefaults(strategy()));
  }
}
