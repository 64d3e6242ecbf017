package dev.csp.puzzle;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.model.Var;
import dev.csp.puzzle.check.Statement;
import dev.csp.search.Solution;
import dev.csp.search.Status;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Solver;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PathTest {
  private static final int MODELS = Integer.getInteger("csp.models", 60);

  enum Pet {
    CAT,
    DOG,
    FISH
  }

  @Test
  void everyStepFollowsFromWhatItCitesAndNothingDeducibleIsLeft() {
    Set<Technique> seen = EnumSet.noneOf(Technique.class);
    for (int seed = 0; seed < MODELS; seed++) {
      Model model = RandomPuzzle.solvable(seed, 5 + seed % 6);
      List<Solution> solutions = BruteForce.solutions(model, model.constraints());
      Puzzle puzzle = Puzzle.of(model);
      SolutionPath path = puzzle.path();
      Set<Atom> known = new HashSet<>();
      Statement.of(model.constraints()).forEach(part -> known.addAll(part.atoms));
      assertThat(known).allMatch(atom -> solutions.stream().allMatch(atom::isSatisfiedBy));
      model.variables().stream()
          .filter(x -> x.domain().size() == 1)
          .forEach(x -> known.add(Atom.eq(x, x.domain().min())));
      path.steps().forEach(step -> check(step, known, model, seen));
      for (IntVar x : model.variables()) {
        boolean shared = solutions.stream().map(it -> it.value(x)).distinct().count() == 1;
        assertThat(known.contains(Atom.eq(x, solutions.get(0).value(x))))
            .as("seed %s", seed)
            .isEqualTo(shared);
      }
      assertThat(path.grade().isPresent()).isEqualTo(solutions.size() == 1);
      assertThat(puzzle.grade()).isEqualTo(path.grade());
    }
    assertThat(seen).containsExactly(Technique.values());
  }

  @Test
  void aHintUsesOneConstraintWheneverOneWillDo() {
    int easy = 0;
    for (int seed = 0; seed < MODELS / 3; seed++) {
      Model model = RandomPuzzle.solvable(seed, 4);
      if (model.constraints().stream().anyMatch(it -> prunesAlone(it, model))
          && Statement.of(model.constraints()).stream().noneMatch(Statement::isAtomic)
          && model.variables().stream().allMatch(x -> x.domain().size() > 1)) {
        assertThat(Puzzle.of(model).hint().step().orElseThrow().constraints())
            .as("seed %s", seed)
            .hasSize(1);
        easy++;
      }
    }
    assertThat(easy).isGreaterThan(3);
  }

  @Test
  void sharedValuesAndDifferencesAgreeWithBruteForce() {
    for (int seed = 0; seed < MODELS / 3; seed++) {
      Model model = RandomPuzzle.any(seed, 4);
      List<Solution> all = BruteForce.solutions(model, model.constraints());
      PartialAssignment shared = Puzzle.of(model).sharedValues().values();
      Uniqueness two = Puzzle.of(model).uniqueness();
      assertThat(two.solutions()).hasSize(Math.min(2, all.size())).isSubsetOf(all);
      for (IntVar x : model.variables()) {
        List<Integer> values = all.stream().map(it -> it.value(x)).distinct().toList();
        assertThat(shared.isAssigned(x)).isEqualTo(values.size() == 1);
        assertThat(!shared.isAssigned(x) || values.contains(shared.value(x))).isTrue();
        assertThat(two.differences().contains(x))
            .isEqualTo(two.solutions().stream().map(it -> it.value(x)).distinct().count() == 2);
      }
    }
  }

  @Test
  void stepsSpeakOfTheUsersValuesAndNames() {
    Model model = new Model();
    Var<Pet> ann = model.variable("Ann's pet", Pet.class);
    Var<Pet> bob = model.variable("Bob's pet", Pet.class);
    Var<Pet> cy = model.variable("Cy's pet", Pet.class);
    model.add("the street", allDifferent(ann, bob, cy));
    model.add("Ann walks hers", satisfying(ann, pet -> pet == Pet.DOG));
    model.add("Bob is allergic to fur", satisfying(bob, pet -> pet == Pet.FISH));
    assertThat(Puzzle.of(model).path())
        .hasToString(
            """
            Ann's pet is DOG: by "Ann walks hers"
            Bob's pet is FISH: by "Bob is allergic to fur"
            Cy's pet is CAT: it is the only place for CAT in the street\
            """);
  }

  @Test
  void aFewValuesAreSpeltOutRatherThanBounded() {
    Model model = new Model();
    model.add("the rota", satisfying(model.intVar("day", 1, 9), day -> day == 7 || day == 9));
    assertThat(Puzzle.of(model).path()).hasToString("day is 7 or 9: by the rota");
  }

  @Test
  void aSolutionLimitDoesNotHideASecondSolution() {
    Model model = new Model();
    model.intVar("x", 1, 2);
    Puzzle puzzle = Puzzle.of(model).withSolver(Solver.builder().solutionLimit(1).build());
    assertThat(puzzle.uniqueness().solutions()).hasSize(2);
  }

  @Test
  void hintsCanBeFollowedToTheEnd() {
    for (int seed = 0; seed < 4; seed++) {
      Puzzle puzzle = Puzzle.of(RandomPuzzle.solvable(seed, 9));
      PartialAssignment shared = puzzle.sharedValues().values();
      for (Optional<Step> step = puzzle.hint().step();
          step.isPresent();
          step = puzzle.hint().step()) {
        puzzle = puzzle.assuming(step.get().conclusions());
      }
      assertThat(puzzle.sharedValues().values()).hasToString(shared.toString());
    }
  }

  @Test
  void hugeDomainsAreNarrowedByTheirBounds() {
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 1_000_000_000);
    IntVar y = model.intVar("y", 0, 1_000_000_000);
    model.add(x.plus(y).eq(10_000));
    model.add(x.minus(y).eq(2));
    SolutionPath path = Puzzle.of(model).path();
    assertThat(path.grade()).isPresent();
    assertThat(path.steps()).hasSizeLessThan(20);
    assertThat(path.toString()).contains("x is at most 10000", "x is 5001", "y is 4999");
  }

  @Test
  void aPuzzleWithNoSolutionHasNoSteps() {
    Model model = new Model();
    model.add(allDifferent(model.intVars("x", 3, 1, 2)));
    Hint hint = Puzzle.of(model).hint();
    assertThat(hint.status()).isEqualTo(Status.UNSATISFIABLE);
    assertThat(hint.step()).isEmpty();
    assertThat(Puzzle.of(model).grade()).isEmpty();
  }

  private static void check(Step step, Set<Atom> known, Model model, Set<Technique> seen) {
    step.groundwork().forEach(routine -> check(routine, known, model, seen));
    assertThat(known).as("%s", step).containsAll(step.facts());
    assertThat(model.constraints()).containsAll(step.constraints());
    assertThat(BruteForce.proves(step)).as("%s in%n%s", step, model).isTrue();
    known.addAll(step.conclusions());
    seen.add(step.technique());
  }

  private static boolean prunesAlone(Constraint constraint, Model model) {
    List<Solution> all = BruteForce.solutions(model, List.of(constraint));
    return constraint.scope().stream()
        .anyMatch(x -> all.stream().map(it -> it.value(x)).distinct().count() < x.domain().size());
  }
}
