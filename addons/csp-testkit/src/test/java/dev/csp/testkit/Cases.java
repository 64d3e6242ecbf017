package dev.csp.testkit;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.csp.model.Constraint;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/**
 * Checks of built-in constraints. Each {@link ConstraintCheck} field of a subclass runs as a test,
 * and counts towards {@code CoverageTest}. For a longer campaign on some of them, set {@code
 * -Dcsp.only=REGEX -Dcsp.tries=5000 -Dcsp.seed=7}.
 */
abstract class Cases {
  static final int FEW_TRIES = 8;

  static ConstraintCheck check(Function<Given, ? extends Constraint> recipe) {
    return ConstraintCheck.of(recipe).withTries(100);
  }

  @TestFactory
  Stream<DynamicTest> agreeWithTheirDefinitions() {
    return testsThat(ConstraintCheck::run);
  }

  @TestFactory
  Stream<DynamicTest> explainOnlyWhatIsSoInAFewCases() {
    return testsThat(check -> JqwikSession.run(() -> FailureExplanationCheck.of(check, FEW_TRIES)));
  }

  @Tag("slow")
  @TestFactory
  Stream<DynamicTest> explainOnlyWhatIsSo() {
    int tries = Integer.getInteger("csp.tries", 60);
    return testsThat(check -> JqwikSession.run(() -> FailureExplanationCheck.of(check, tries)));
  }

  Stream<DynamicTest> testsThat(Consumer<ConstraintCheck> action) {
    return checks().entrySet().stream()
        .filter(check -> check.getKey().matches(System.getProperty("csp.only", ".*")))
        .map(check -> dynamicTest(check.getKey(), () -> action.accept(check.getValue())));
  }

  Map<String, ConstraintCheck> checks() {
    return Stream.of(getClass().getDeclaredFields())
        .filter(field -> field.getType() == ConstraintCheck.class)
        .collect(toImmutableMap(Field::getName, this::read));
  }

  private ConstraintCheck read(Field field) {
    try {
      return (ConstraintCheck) field.get(this);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field + " must not be private", e);
    }
  }
}
