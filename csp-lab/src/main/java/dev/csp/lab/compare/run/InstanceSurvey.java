package dev.csp.lab.compare.run;

import dev.csp.plugin.Plugin;
import dev.csp.problem.Problem;
import dev.csp.solver.Solver;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a look at every instance shows, before any is solved.
 *
 * @param plugins the names of the installed plug-ins that recognise some instance
 * @param suggestsStrategy whether some problem fills in what a strategy leaves open
 */
public record InstanceSurvey(Set<String> plugins, boolean suggestsStrategy) {
  public static InstanceSurvey of(ExperimentPlan plan) {
    // The solver looks in the same two places.
    List<Plugin> installed =
        Stream.of(Thread.currentThread().getContextClassLoader(), Solver.class.getClassLoader())
            .filter(InstanceSurvey::sharesThisLibrary)
            .distinct()
            .flatMap(loader -> ServiceLoader.load(Plugin.class, loader).stream())
            .map(ServiceLoader.Provider::get)
            .toList();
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

  private static boolean sharesThisLibrary(ClassLoader loader) {
    try {
      return Class.forName(Plugin.class.getName(), false, loader) == Plugin.class;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
