import org.jspecify.annotations.NullMarked;

/** Checks a constraint's propagator against the constraint's own test. */
@NullMarked
module dev.csp.testkit {
  requires transitive dev.csp.api;
  requires com.google.common;
  requires dev.csp.engine;
  requires net.jqwik.api;

  exports dev.csp.testkit;
}
