package dev.csp.engine.checkpoint;

import dev.csp.engine.search.Query;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import java.util.List;

/**
 * A digest of all that decides a model's solutions, and of nothing else, such as names.
 *
 * @param code the lambdas and custom constraints. The hash has only their scopes, and a {@link
 *     CodeSample} stands for the rest.
 * @param codeUses which of those is used in each place
 */
public record Fingerprint(String hash, List<Constraint> code, List<Integer> codeUses) {
  public static Fingerprint of(Model model, Query query) {
    return new ModelHasher().of(model, query);
  }
}
