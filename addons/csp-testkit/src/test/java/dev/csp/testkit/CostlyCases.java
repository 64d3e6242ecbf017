package dev.csp.testkit;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Checks whose brute force is slow, so that an ordinary build tries only a few cases of each. */
abstract class CostlyCases extends Cases {
  @TestFactory
  Stream<DynamicTest> agreeWithTheirDefinitionsInAFewCases() {
    return testsThat(check -> check.withTries(FEW_TRIES).run());
  }

  @Override
  @Tag("slow")
  @TestFactory
  Stream<DynamicTest> agreeWithTheirDefinitions() {
    return super.agreeWithTheirDefinitions();
  }
}
