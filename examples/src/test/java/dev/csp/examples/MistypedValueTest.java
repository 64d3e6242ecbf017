package dev.csp.examples;

import static dev.csp.model.Expressions.count;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.csp.model.Constraint;
import dev.csp.model.Model;
import dev.csp.model.Var;
import java.time.DayOfWeek;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** This is here, and not beside the model, because it needs a logging back end. */
class MistypedValueTest {
  private static final String WARNING =
      "door is compared with Red, which no variable can be. Is it mistyped?";

  @Test
  void aValueThatNoVariableHasIsQueriedOnce() {
    assertThat(warnings(door -> door.ne("Red").and(door.eq("Blue")))).containsExactly(WARNING);
    assertThat(warnings(door -> door.in("red", "Red"))).containsExactly(WARNING);
    assertThat(warnings(door -> count(List.of(door), "Red").le(1))).containsExactly(WARNING);
  }

  @Test
  void anotherVariablesValueOrAnEnumConstantIsNot() {
    Var<DayOfWeek> day = new Model().variable("day", List.of(DayOfWeek.MONDAY));

    assertThat(warnings(door -> door.ne("red").and(door.ne("white")))).isEmpty();
    assertThat(warnings(door -> day.ne(DayOfWeek.SUNDAY))).isEmpty();
  }

  private static List<String> warnings(Function<Var<String>, Constraint> rule) {
    Model model = new Model();
    model.variable("wall", List.of("white"));
    Logger logger = (Logger) LoggerFactory.getLogger(Model.class);
    ListAppender<ILoggingEvent> heard = new ListAppender<>();
    heard.start();
    logger.addAppender(heard);
    try {
      assertThat(rule.apply(model.variable("door", List.of("red", "green")))).isNotNull();
    } finally {
      logger.detachAppender(heard);
    }
    return heard.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
  }
}
