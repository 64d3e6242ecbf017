package dev.csp.puzzle.conflict;

import com.google.common.collect.Sets;
import dev.csp.model.Constraint;
import dev.csp.model.Logic;
import dev.csp.model.Model;
import dev.csp.puzzle.check.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Finds a problem's rules among its model's constraints, under whatever names they were added. */
public final class BackgroundRules {
  private final IdentityHashMap<Constraint, List<Constraint>> byDefinition =
      new IdentityHashMap<>();
  private final Set<Constraint> stated = Sets.newIdentityHashSet();
  private final Set<Constraint> found = Sets.newIdentityHashSet();

  private BackgroundRules(Model model) {
    for (Constraint each : model.constraints()) {
      stated.add(each);
      byDefinition.computeIfAbsent(each.definition(), first -> new ArrayList<>(1)).add(each);
    }
  }

  /** Returns the constraints of {@code model} that are beyond question, in its order. */
  public static List<Constraint> of(Model model, List<Constraint> rules) {
    BackgroundRules book = new BackgroundRules(model);
    rules.forEach(book::find);
    book.found.addAll(model.definitions());
    return model.constraints().stream().filter(book.found::contains).toList();
  }

  /** Returns which of {@code rules}, that cannot hold together, are the next to be doubted. */
  static List<Statement> doubtful(List<Statement> rules, Model model) {
    Set<Constraint> definitions = Sets.newIdentityHashSet();
    definitions.addAll(model.definitions());
    List<Statement> others =
        rules.stream().filter(rule -> !definitions.contains(rule.constraint)).toList();
    // Definitions fail by themselves only if their terms cannot all be defined.
    return others.isEmpty() ? rules : others;
  }

  private void find(Constraint rule) {
    List<Constraint> named = byDefinition.get(rule.definition());
    if (stated.contains(rule)) {
      found.add(rule);
    } else if (named != null) {
      found.addAll(named);
    } else if (rule.definition() instanceof Logic all && all.connective() == Logic.Connective.AND) {
      // The model opened it, as it does any conjunction that has no name.
      all.operands().forEach(this::find);
    } else {
      throw new IllegalArgumentException(
          "The rule " + rule + " is not in the model; take the rules from model.constraints()");
    }
  }
}
