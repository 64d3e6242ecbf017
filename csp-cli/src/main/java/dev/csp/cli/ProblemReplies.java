package dev.csp.cli;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.problem.Problem;
import dev.csp.problem.Question;
import dev.csp.search.Answer;
import dev.csp.search.Result;
import dev.csp.search.Solution;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Solver;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Answers a question about any {@link Problem}. */
final class ProblemReplies {
  private ProblemReplies() {}

  static Reply answer(Problem problem, Question question, Solver chosen) {
    Solver solver = chosen.withDefaults(problem.strategy());
    Model model = problem.model();
    return switch (question.kind()) {
      case FIND, MINIMIZE, MAXIMIZE -> found(problem, solver.solve(problem.withQuestion(question)));
      case COUNT -> Reply.counting(solver.count(model));
      case UNIQUENESS -> {
        Uniqueness answer = solver.uniqueness(model);
        yield showing(problem, answer, answer.solution()).uniqueness(answer.verdict());
      }
    };
  }

  private static Reply found(Problem problem, Result result) {
    Reply reply = showing(problem, result, result.solution());
    String heading = result.isComplete() ? "Optimum: " : "Best so far: ";
    result.objective().ifPresent(best -> reply.field("objective", best).line(() -> heading + best));
    return reply;
  }

  private static Reply showing(Problem problem, Answer answer, Optional<Solution> solution) {
    if (solution.isEmpty()) {
      return Reply.withoutSolution(answer);
    }
    return new Reply(answer)
        .field("solution", byName(solution.get()))
        .line(() -> problem.view(solution.get()).text());
  }

  /** A name that several variables share is numbered from its second use: x, x#2, x#3. */
  static Map<String, Object> byName(Solution solution) {
    Set<String> given = solution.variables().stream().map(IntVar::name).collect(toSet());
    Multiset<String> repeats = HashMultiset.create();
    Map<String, Object> values = new LinkedHashMap<>();
    for (IntVar variable : solution.variables()) {
      String name = variable.name();
      String key = name;
      while (values.containsKey(key) || (!key.equals(name) && given.contains(key))) {
        key = name + "#" + (2 + repeats.add(name, 1));
      }
      Object value = variable.decode(solution.value(variable));
      boolean isJson = value instanceof Number || value instanceof Boolean;
      values.put(key, isJson ? value : value.toString());
    }
    return values;
  }
}
