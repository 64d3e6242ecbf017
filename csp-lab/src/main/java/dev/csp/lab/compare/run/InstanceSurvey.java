package dev.csp.lab.compare.run;

import dev.csp.plugin.Plugin;
import dev.csp.problem.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * What a look at every instance shows, before any is solved.
 *
 * @param plugins the names of the installed plug-ins that recognise some instance
 * @param suggestsStrategy whether some problem fills in what a strategy leaves open
 */
public record InstanceSurvey(Set<String> plugins, boolean suggestsStrategy) {
  public static InstanceSurvey of(ExperimentPlan plan) {
    List<Plugin> installed =
        ServiceLoader.load(Plugin.class).stream().map(ServiceLoader.Provider::get).toList();
    Set<String> plugins = new LinkedHashSet<>();
    boolean suggestsStrategy = false;
    for (BenchmarkInstance instance : plan.instances()) {
      if (plan.isCancelled()) {
        break;
      }
      Problem problem = instance.build();
      suggestsStrategy |= !problem.strategy().isOpen();
      for (Plugin plugin : installed) {
        if (!plugins.contains(plugin.name()) && plugin.recognise(problem.model()).isPresent()) {
          plugins.add(plugin.name());
        }
      }
    }
    return new InstanceSurvey(plugins, suggestsStrategy);
  }
}
