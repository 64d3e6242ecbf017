package dev.csp.testkit;

import static java.util.stream.Collectors.joining;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the search of a case has done, and how a fault in it is told. */
final class SearchLog {
  private static final int LONGEST_HISTORY = 12;

  /** The decisions in force. */
  final List<Atom> path = new ArrayList<>();

  private final Case tried;

  /** Every decision, and an empty entry for each undoing. */
  private final List<Optional<Atom>> history = new ArrayList<>();

  SearchLog(Case tried) {
    this.tried = tried;
  }

  void decide(Atom decision) {
    path.add(decision);
    history.add(Optional.of(decision));
  }

  void undo() {
    path.remove(path.size() - 1);
    history.add(Optional.empty());
  }

  void clear() {
    path.clear();
    history.clear();
  }

  boolean hasBacktracked() {
    return history.size() > path.size();
  }

  Fault fault(Fault.Kind kind, String details) {
    return fault(kind, details, null);
  }

  Fault fault(Fault.Kind kind, String details, @Nullable Throwable cause) {
    String domains = show(Optional.of(tried.variables.stream().map(IntVar::domain).toList()));
    return new Fault(
        kind,
        details
            + ("\n  constraint  " + tried)
            + ("\n  domains     " + domains)
            + ("\n  decisions   " + decisions(kind)),
        cause);
  }

  private String decisions(Fault.Kind kind) {
    boolean pastMatters =
        hasBacktracked() && (kind == Fault.Kind.STALE || kind == Fault.Kind.THROWN);
    if (pastMatters && history.size() <= LONGEST_HISTORY) {
      return history.stream()
          .map(it -> it.map(Atom::toString).orElse("undo"))
          .collect(joining(", "));
    }
    return (path.isEmpty() ? "none" : path.stream().map(Atom::toString).collect(joining(", ")))
        + (pastMatters ? " (after other branches)" : "");
  }

  String show(int[] tuple) {
    return tried.variables.stream()
        .map(x -> x + " = " + x.label(tuple[x.index()]))
        .collect(joining(", ", "(", ")"));
  }

  /** Shows the outcome of a propagation. */
  String show(Optional<List<Domain>> outcome) {
    return outcome
        .map(
            domains ->
                tried.variables.stream()
                    .map(x -> x + " in " + x.label(domains.get(x.index())))
                    .collect(joining(", ")))
        .orElse("failure");
  }
}
