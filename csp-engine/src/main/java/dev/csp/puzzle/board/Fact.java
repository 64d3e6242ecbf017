package dev.csp.puzzle.board;

import dev.csp.model.Atom;
import dev.csp.model.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An atom on a {@link Board}, with how it got there. */
public final class Fact {
  public final Atom atom;

  /** The number of its variable in the store. */
  public final int id;

  public final Justification cause;

  /** Its place in the board's log. */
  public final int time;

  /** The fact about the same variable that came before. */
  final @Nullable Fact previous;

  Fact(Atom atom, Justification cause, int time, @Nullable Fact previous) {
    this.atom = atom;
    this.id = atom.variable().index();
    this.cause = cause;
    this.time = time;
    this.previous = previous;
  }

  public static List<Atom> atoms(List<Fact> facts) {
    return facts.stream().map(fact -> fact.atom).toList();
  }

  public boolean isValue() {
    return atom.relation() == Relation.EQ;
  }
}
