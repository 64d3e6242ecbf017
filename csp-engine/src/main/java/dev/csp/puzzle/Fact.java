package dev.csp.puzzle;

import dev.csp.model.Atom;
import dev.csp.model.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An atom on a {@link Board}, with how it got there. */
final class Fact {
  final Atom atom;

  /** The number of its variable in the store. */
  final int id;

  final Justification cause;

  /** Its place in the board's log. */
  final int time;

  /** The fact about the same variable that came before. */
  final @Nullable Fact previous;

  Fact(Atom atom, Justification cause, int time, @Nullable Fact previous) {
    this.atom = atom;
    this.id = atom.variable().index();
    this.cause = cause;
    this.time = time;
    this.previous = previous;
  }

  static List<Atom> atoms(List<Fact> facts) {
    return facts.stream().map(fact -> fact.atom).toList();
  }

  boolean isValue() {
    return atom.relation() == Relation.EQ;
  }
}
