import org.jspecify.annotations.NullMarked;

/** Solves FlatZinc files, as a back end of MiniZinc. */
@NullMarked
module dev.csp.flatzinc {
  requires transitive dev.csp.engine;
  requires com.google.common;

  exports dev.csp.flatzinc;
}
