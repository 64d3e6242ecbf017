package dev.csp.engine.parts;

import dev.csp.engine.search.Query;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * A digest of all that decides a model's solutions, and of nothing else, such as names.
 *
 * @param code a constraint of which only the scope could be seen, if there is any
 */
public record Fingerprint(String hash, @Nullable Constraint code) {
  public static Fingerprint of(Model model, Query query) {
    return new Digest().of(model, query);
  }
}
