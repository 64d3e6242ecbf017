import org.jspecify.annotations.NullMarked;

/** The solver and its heuristics. */
@NullMarked
module dev.csp.engine {
  requires transitive dev.csp.api;
  requires com.google.common;
  requires org.slf4j;

  exports dev.csp.solver;

  uses dev.csp.plugin.Plugin;
}
