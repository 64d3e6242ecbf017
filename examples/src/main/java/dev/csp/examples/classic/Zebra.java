package dev.csp.examples.classic;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.examples.classic.Zebra.Trait.*;

import com.google.common.collect.Lists;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.problem.GridView;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import java.util.List;

/** The classic puzzle of five houses in a row: who drinks water, and who owns the zebra? */
public final class Zebra {
  /** Five to a category. */
  enum Trait {
    ENGLISH,
    SPANISH,
    UKRAINIAN,
    NORWEGIAN,
    JAPANESE,
    RED,
    GREEN,
    IVORY,
    YELLOW,
    BLUE,
    COFFEE,
    TEA,
    MILK,
    JUICE,
    WATER,
    CHESS,
    DARTS,
    GOLF,
    POLO,
    TENNIS,
    DOG,
    SNAILS,
    FOX,
    HORSE,
    ZEBRA
  }

  private Zebra() {}

  public static Problem problem() {
    Model model = new Model();
    Keyed<Trait, IntVar> house = model.intVars(List.of(Trait.values()), 1, 5);
    List<List<IntVar>> categories = Lists.partition(house.all(), 5);
    model.add(forAll(categories, category -> allDifferent(category)));

    model.add(house.of(ENGLISH).eq(house.of(RED)));
    model.add(house.of(SPANISH).eq(house.of(DOG)));
    model.add(house.of(COFFEE).eq(house.of(GREEN)));
    model.add(house.of(UKRAINIAN).eq(house.of(TEA)));
    model.add(house.of(GREEN).eq(house.of(IVORY).plus(1)));
    model.add(house.of(CHESS).eq(house.of(SNAILS)));
    model.add(house.of(DARTS).eq(house.of(YELLOW)));
    model.add(house.of(MILK).eq(3));
    model.add(house.of(NORWEGIAN).eq(1));
    model.add(nextDoor(house.of(GOLF), house.of(FOX)));
    model.add(nextDoor(house.of(DARTS), house.of(HORSE)));
    model.add(house.of(POLO).eq(house.of(JUICE)));
    model.add(house.of(JAPANESE).eq(house.of(TENNIS)));
    model.add(nextDoor(house.of(NORWEGIAN), house.of(BLUE)));

    return Problem.of(model)
        .withQuestion(Question.uniqueness())
        .withView(
            state ->
                GridView.of(
                    5, 5, (row, column) -> inHouse(row + 1, categories.get(column), state)));
  }

  private static Constraint nextDoor(IntVar house, IntVar other) {
    return house.minus(other).abs().eq(1);
  }

  private static String inHouse(int number, List<IntVar> category, Assignment state) {
    return category.stream()
        .filter(trait -> state.isKnownTrue(trait.eq(number)))
        .map(IntVar::name)
        .findFirst()
        .orElse("?");
  }
}
