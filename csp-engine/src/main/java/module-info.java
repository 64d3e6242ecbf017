import org.jspecify.annotations.NullMarked;

/** The solver, its heuristics, and the tools for puzzle makers. */
@NullMarked
@SuppressWarnings("module") // The test kit is compiled after this module.
module dev.csp.engine {
  requires transitive dev.csp.api;
  requires com.google.common;
  requires org.slf4j;

  exports dev.csp.puzzle;
  exports dev.csp.solver;
  exports dev.csp.engine.compile to
      dev.csp.testkit;
  exports dev.csp.engine.limit to
      dev.csp.testkit;
  exports dev.csp.engine.learning to
      dev.csp.testkit;
  exports dev.csp.engine.reason to
      dev.csp.testkit;
  exports dev.csp.engine.propagation to
      dev.csp.testkit;
  exports dev.csp.engine.store to
      dev.csp.testkit;

  uses dev.csp.plugin.Plugin;
}
