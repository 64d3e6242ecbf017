package dev.csp.examples.planning;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.model.Expressions.max;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.csp.model.Assignment;
import dev.csp.model.IntVar;
import dev.csp.model.Keyed;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.problem.View;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Fits exams into the fewest periods so that no student has two at once. */
public final class ExamTimetabling {
  /** The exams that each student sits. */
  static final List<List<String>> STUDENTS =
      List.of(
          List.of("Algebra", "Physics", "Chemistry"),
          List.of("Algebra", "Computing", "Music"),
          List.of("Biology", "Chemistry", "Geography"),
          List.of("Art", "French", "History"),
          List.of("French", "Latin", "Music"),
          List.of("Economics", "Geography", "History"),
          List.of("Algebra", "Economics", "French"),
          List.of("Art", "Computing", "Physics"),
          List.of("Biology", "Latin", "Physics"),
          List.of("Chemistry", "History", "Music"));

  private ExamTimetabling() {}

  public static Problem problem() {
    return problem(STUDENTS);
  }

  public static Problem problem(List<List<String>> students) {
    SetMultimap<String, String> clashes = LinkedHashMultimap.create(); // each with itself too
    students.forEach(exams -> exams.forEach(exam -> clashes.putAll(exam, exams)));
    List<String> exams =
        clashes.keySet().stream().sorted(comparingInt(exam -> -clashes.get(exam).size())).toList();

    Model model = new Model();
    Keyed<String, IntVar> period = model.intVars(exams, 1, clashes.get(exams.get(0)).size());
    model.add(forAll(new LinkedHashSet<>(students), sat -> allDifferent(period.ofEach(sat))));
    // Periods can be swapped, so exams that all clash may as well take the first ones.
    List<String> first =
        students.stream()
            .distinct()
            .map(sat -> clique(sat, exams, clashes))
            .max(comparingInt(List::size))
            .orElseThrow();
    model.add(forAll(first.size(), i -> period.of(first.get(i)).eq(i + 1)));

    return Problem.of(model)
        .withQuestion(Question.minimize(max(period.all())))
        .withView(state -> timetable(period.all(), state));
  }

  /** Adds to a student's exams each other one that clashes with all of them. */
  private static List<String> clique(
      List<String> sat, List<String> exams, SetMultimap<String, String> clashes) {
    List<String> clique = new ArrayList<>(sat);
    for (String exam : exams) {
      if (clashes.get(exam).containsAll(clique) && !clique.contains(exam)) {
        clique.add(exam);
      }
    }
    return clique;
  }

  private static View timetable(List<IntVar> exams, Assignment state) {
    Map<Integer, Set<String>> periods = new TreeMap<>();
    for (IntVar exam : Iterables.filter(exams, state::isAssigned)) {
      periods.computeIfAbsent(state.value(exam), unused -> new TreeSet<>()).add(exam.name());
    }
    return View.lines(
        periods.entrySet(), it -> "period " + it.getKey() + ": " + String.join(" ", it.getValue()));
  }
}
