package dev.csp.problems.colouring.exact;

import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.Domains;
import dev.csp.model.IntVar;
import dev.csp.model.Propagator;
import dev.csp.model.Wiring;
import java.util.List;
import java.util.Optional;

/**
 * Value precedence (Law and Lee 2004): the colours above {@code taken} first appear along {@code
 * scope} in rising order, with none left out. Of all the ways to rename those colours, exactly one
 * passes.
 *
 * <p>Fingerprints of checkpoints know this class by its name, so the name must stay.
 */
public record ColoursInOrder(List<IntVar> scope, int taken) implements Constraint {
  @Override
  public boolean isSatisfiedBy(Assignment values) {
    int highest = taken;
    for (IntVar vertex : scope) {
      if (values.value(vertex) > highest + 1) {
        return false;
      }
      highest = Math.max(highest, values.value(vertex));
    }
    return true;
  }

  @Override
  public Optional<Propagator> newPropagator() {
    int top = scope.stream().mapToInt(vertex -> vertex.domain().max()).max().orElse(0);
    return Optional.of(
        new Propagator() {
          @Override
          public void attach(Wiring wiring) {
            scope.forEach(vertex -> wiring.watch(vertex, Wiring.Event.MAX));
          }

          @Override
          public boolean propagate(Domains domains) {
            int highest = taken;
            for (int i = 0; i < scope.size() && highest + 1 < top; i++) {
              if (!domains.atMost(scope.get(i), highest + 1L)) {
                return false;
              }
              highest = Math.max(highest, domains.max(scope.get(i)));
            }
            return true;
          }
        });
  }
}
