package dev.csp.cli;

import java.util.List;
import java.util.function.Consumer;

/** The arguments that name a problem, or several of one kind. */
interface ProblemSource {
  /** Reads the instances, of which there is at least one. */
  List<Instance> instances(Terminal terminal);

  /** As {@link #instances}, but may pass over a bad one among good ones, and say what is wrong. */
  default List<Instance> soundInstances(Terminal terminal, Consumer<String> faults) {
    return instances(terminal);
  }

  /** As {@link #instances}, but a bad one among many may throw only when its problem is built. */
  default List<Instance> instancesOrErrors(Terminal terminal) {
    return instances(terminal);
  }

  /** Reads the instance, for a command that takes only one. */
  default Instance only(Terminal terminal) {
    List<Instance> instances = instances(terminal);
    if (instances.size() > 1) {
      throw new UsageException("This command takes one problem, not " + instances.size());
    }
    return instances.get(0);
  }
}
