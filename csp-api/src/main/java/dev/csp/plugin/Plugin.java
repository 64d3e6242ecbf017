package dev.csp.plugin;

import dev.csp.model.Model;
import java.util.Optional;

/**
 * A specialised solver for models of one shape, found through {@link java.util.ServiceLoader}. One
 * instance serves every solver and thread.
 */
public interface Plugin {
  /** Returns the name under which it answers. */
  String name();

  /**
   * Returns a specialist for {@code model}, or nothing unless it understands every variable and
   * constraint. It is shown every model, so it should turn others down quickly.
   */
  Optional<Specialist> recognise(Model model);
}
