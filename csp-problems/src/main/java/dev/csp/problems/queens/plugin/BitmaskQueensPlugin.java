package dev.csp.problems.queens.plugin;

import dev.csp.model.Model;
import dev.csp.plugin.Plugin;
import dev.csp.plugin.Specialist;
import java.util.Optional;

/** Answers with the bitmask kernels for any model that says what N-Queens says. */
public final class BitmaskQueensPlugin implements Plugin {
  /** Called by {@link java.util.ServiceLoader}. */
  public BitmaskQueensPlugin() {}

  @Override
  public String name() {
    return "bitmask-queens";
  }

  @Override
  public Optional<Specialist> recognise(Model model) {
    return QueensShape.of(model).map(BitmaskSpecialist::new);
  }
}
