package dev.csp.engine.run;

import dev.csp.engine.incremental.IncrementalSolver;
import dev.csp.engine.incremental.Settings;
import dev.csp.model.Model;
import org.jspecify.annotations.Nullable;

/** A user's model, which may grow between questions. Each is about the model as it then is. */
public final class FollowedModel {
  private final Model model;
  private final Settings settings;
  private @Nullable Dispatcher latest;

  public FollowedModel(Model model, Settings settings) {
    this.model = model;
    this.settings = settings;
  }

  public Model model() {
    return model;
  }

  /** Returns what answers questions about the model as it now is. */
  public synchronized Dispatcher now() {
    if (latest == null) {
      latest = new Dispatcher(new IncrementalSolver(model, settings));
    } else if (latest.solver().isBehind(model)) {
      latest = new Dispatcher(latest.solver().extendedTo(model));
    }
    return latest;
  }
}
