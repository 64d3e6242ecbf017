import org.jspecify.annotations.NullMarked;

/** The model, the results, and every interface that a user implements. */
@NullMarked
module dev.csp.api {
  requires com.google.common;
  requires transitive org.jspecify;

  exports dev.csp.model;
}
