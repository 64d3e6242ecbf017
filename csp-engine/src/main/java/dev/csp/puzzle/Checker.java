package dev.csp.puzzle;

import com.google.common.collect.Iterables;
import dev.csp.model.Atom;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.search.Result;
import dev.csp.search.Uniqueness;
import dev.csp.solver.Prepared;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether some of a model's constraints can hold together. */
final class Checker {
  private final Model model;
  private final Effort effort;
  private final boolean staysClose;
  private PartialAssignment hints = PartialAssignment.empty();
  private @Nullable Compiled last;

  /**
   * The statements that are not atoms, made ready. They are often the same from one check to the
   * next.
   *
   * @param idle the variables that they leave out
   */
  private record Compiled(
      List<Statement> statements, long cap, Effort.Searches searches, List<IntVar> idle) {}

  /** Returns a checker whose checks have no bearing on one another. */
  static Checker of(Model model, Effort effort) {
    return new Checker(model, effort, false);
  }

  /** Returns a checker that starts from its last solution, and so breaks little that that kept. */
  static Checker stayingClose(Model model, Effort effort) {
    return new Checker(model, effort, true);
  }

  private Checker(Model model, Effort effort, boolean staysClose) {
    this.staysClose = staysClose;
    this.model = model;
    this.effort = effort;
  }

  /** Looks for a solution of both lists, and gives up after {@code cap} decisions. */
  Result check(List<Statement> some, List<Statement> others, long cap) {
    return check(some, others, List.of(), cap);
  }

  Result check(List<Statement> some, List<Statement> others, List<Atom> supposed, long cap) {
    List<Atom> facts = new ArrayList<>(supposed);
    Compiled compiled = compile(Iterables.concat(some, others), cap, facts);
    if (facts.isEmpty()) {
      facts.addAll(Palette.of(compiled.statements(), effort).firstChoices());
    }
    pin(compiled.idle(), facts);
    Result result = compiled.searches().ask(prepared -> hinted(prepared).assuming(facts).solve());
    if (staysClose) {
      result.solution().ifPresent(found -> hints = PartialAssignment.of(found.variables(), found));
    }
    return result;
  }

  Uniqueness uniqueness(List<Statement> some, List<Statement> others) {
    List<Atom> facts = new ArrayList<>();
    Compiled compiled = compile(Iterables.concat(some, others), Effort.UNCAPPED, facts);
    return compiled.searches().ask(prepared -> prepared.assuming(facts).uniqueness());
  }

  private Prepared hinted(Prepared prepared) {
    return staysClose ? prepared.hinting(hints) : prepared;
  }

  /** Spares the search the variables that nothing mentions. */
  private void pin(List<IntVar> idle, List<Atom> facts) {
    if (!idle.isEmpty()) {
      BitSet mentioned = new BitSet();
      facts.forEach(fact -> mentioned.set(fact.variable().index()));
      for (IntVar variable : idle) {
        if (!mentioned.get(variable.index())) {
          facts.add(Atom.eq(variable, hints.candidates(variable).min()));
        }
      }
    }
  }

  /** Adds the atomic statements to {@code facts}, and readies the rest. */
  private Compiled compile(Iterable<Statement> all, long cap, List<Atom> facts) {
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : all) {
      if (statement.isAtomic()) {
        statement.atoms.forEach(facts::add);
      } else {
        statements.add(statement);
      }
    }
    if (last == null || last.cap() != cap || !last.statements().equals(statements)) {
      List<Constraint> constraints = Statement.constraints(statements);
      BitSet used = new BitSet();
      constraints.forEach(constraint -> constraint.scope().forEach(x -> used.set(x.index())));
      last =
          new Compiled(
              statements,
              cap,
              effort.prepare(model.copyWithOnly(constraints), cap),
              model.variables().stream().filter(x -> !used.get(x.index())).toList());
    }
    return last;
  }
}
