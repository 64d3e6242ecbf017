package dev.csp.problem;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.csp.model.Assignment;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import java.util.List;
import java.util.Map;

/** The values that each variable may still take: the view of a problem with no better picture. */
public final class DomainsView implements View {
  private final ImmutableMap<IntVar, Domain> domains;

  private DomainsView(ImmutableMap<IntVar, Domain> domains) {
    this.domains = domains;
  }

  /** Returns the view of {@code variables} in {@code state}. */
  public static DomainsView of(List<IntVar> variables, Assignment state) {
    return new DomainsView(Maps.toMap(variables, state::candidates));
  }

  /** Returns each variable's remaining values, in the order given. */
  public Map<IntVar, Domain> domains() {
    return domains;
  }

  @Override
  public String text() {
    return domains.entrySet().stream()
        .map(entry -> line(entry.getKey(), entry.getValue()))
        .collect(joining("\n"));
  }

  private static String line(IntVar variable, Domain domain) {
    return domain.size() == 1
        ? variable + " = " + variable.label(domain.min())
        : variable + " in " + variable.label(domain);
  }

  @Override
  public String toString() {
    return text();
  }
}
