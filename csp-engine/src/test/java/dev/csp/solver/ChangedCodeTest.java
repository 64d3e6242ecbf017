package dev.csp.solver;

import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.model.Expressions.weightedSum;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import dev.csp.constraints.Constraints;
import dev.csp.constraints.Constraints.IntBiPredicate;
import dev.csp.model.Assignment;
import dev.csp.model.Constraint;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Cancellation;
import dev.csp.search.Checkpoint;
import dev.csp.search.CheckpointException;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checkpoints and parts of a model whose lambda or custom constraint changes under one key. */
class ChangedCodeTest {
  /** These two count the pairs of digits with a < b, in format 1. */
  private static final String FINISHED =
      """
      csp-checkpoint 1
      problem 5a10abebade18d9b8530d5d0480909e1fd845f904648fd1266546c3d59818a86
      count c8e51e89d130172ab05e688caa9ecfc7b60f32343d3a95953fde6c5992264f6f 45 44 search
      sha256 aed30f78b921eb5035a0cfcd386e99db3f9dff6d96eed5a9096b8c5e3bc85f8b
      """;

  private static final String UNFINISHED =
      """
      csp-checkpoint 1
      problem 5a10abebade18d9b8530d5d0480909e1fd845f904648fd1266546c3d59818a86
      count c8e51e89d130172ab05e688caa9ecfc7b60f32343d3a95953fde6c5992264f6f 14 15 search
        0.04166666666666667 0>=1 0=1|0.7777777777777777 1>=3 1>=4 1>=5 1>=6 1>=7
      sha256 cd6885ffb43fc40dc0d465f62d1afa9f5cd42f3e395605188b171494de3dc841
      """;

  /** This one has 4,765,327 of the numbers with twelve digits. */
  private static final String LONG =
      """
      csp-checkpoint 1
      problem db66dede4a31f0f7da10e4364a41746c3886b41837e13d8af12bf59a6034e91f
      count 2a25bc002736c6d11a5545e86f26344354d5f8adbf67cf1bf6377154e56a3e77 4765327 59 search
        3.000000000000003E-12 0=0|0.9 1=0|0.09000000000000001 2=0|0.009000000000000003 3=0|9.000000000000002E-4 4=0|9.000000000000003E-5 5>=1 5>=2 5>=3 5>=4 5=4|5.000000000000002E-6 6>=1 6>=2 6>=3 6>=4 6>=5 6>=6 6>=7 6=7|2.0000000000000015E-7 7>=1 7>=2 7>=3 7>=4 7>=5 7>=6 7=6|3.000000000000002E-8 8>=1 8>=2 8>=3 8>=4 8>=5 8=5|4.0000000000000036E-9 9>=1 9>=2 9>=3 9=3|6.000000000000005E-10 10>=1 10>=2 10=2|7.000000000000006E-11 11>=1 11>=2 11>=3 11>=4 11>=5 11>=6 11>=7
      sha256 bae44f22b031ba898258d3650ad58ce9234f793acbe15df23be80f72c11eb78c
      """;

  @TempDir private Path folder;

  private record Gap(IntVar x, IntVar y, int least) implements Constraint {
    @Override
    public List<IntVar> scope() {
      return List.of(x, y);
    }

    @Override
    public boolean isSatisfiedBy(Assignment values) {
      return values.value(y) - values.value(x) >= least;
    }
  }

  private Path file() {
    return folder.resolve("count");
  }

  private Checkpoint checkpoint() {
    return Checkpoint.in(file()).withKey("k");
  }

  private Solver.Builder keeping() {
    return Solver.builder().sliceWork(1).checkpoint(checkpoint());
  }

  private static Model pairs(int max, BiFunction<IntVar, IntVar, Constraint> rule) {
    Model model = new Model();
    model.add(rule.apply(model.intVar("x", 0, max), model.intVar("y", 0, max)));
    return model;
  }

  private static Model digits(IntBiPredicate test) {
    return pairs(9, (x, y) -> satisfying(x, y, test));
  }

  /** Of 2^40 tuples, 64 are solutions: too few for a random one to meet. */
  private static Model needles(int key, int spoilt) {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 2, 0, (1 << 20) - 1);
    model.add(x.get(0).ge(500_000).and(x.get(0).lt(500_064)));
    model.add(weightedSum(List.of(3, -2), x).in(key, key + 1));
    model.add(
        satisfying(x.get(0), x.get(1), (a, b) -> a != spoilt || (3 * a - 2 * b) / 2 != key / 2));
    return model;
  }

  private void assertRefused(Model model) throws IOException {
    byte[] before = Files.readAllBytes(file());
    assertThatThrownBy(() -> keeping().build().count(model))
        .isInstanceOf(CheckpointException.class)
        .hasMessageContainingAll("another problem", "has changed");
    assertThat(file()).hasBinaryContent(before);
  }

  private void assertToldApart(Model first, Model second) throws IOException {
    Files.deleteIfExists(file());
    long saved = keeping().nodeLimit(200).build().count(first).value();
    assertRefused(second);
    assertThat(keeping().nodeLimit(0).build().count(first).value()).isBetween(1L, saved);
  }

  @Test
  void aChangedLambdaIsNotGivenTheOldTotal() throws IOException {
    assertThat(keeping().build().count(digits((a, b) -> a < b)).value()).isEqualTo(45);
    assertRefused(digits((a, b) -> a != b));
    assertThat(keeping().nodeLimit(0).build().count(digits((a, b) -> b > a)).value()).isEqualTo(45);
  }

  @Test
  void aChangeToAnyOneTupleIsSeen() throws IOException {
    keeping().build().count(digits((a, b) -> a < b));
    for (int i = 0; i < 100; i++) {
      int changed = i;
      assertRefused(digits((a, b) -> (a < b) != (10 * a + b == changed)));
    }
  }

  @Test
  void codeIsSeenWhereverItStands() throws IOException {
    for (UnaryOperator<Constraint> around :
        List.<UnaryOperator<Constraint>>of(
            it -> it,
            it -> it.named("gap"),
            it -> it.not().or(it.scope().get(0).eq(3)),
            it -> it.asInt().times(it.scope().get(0)).le(4),
            it -> Constraints.allDifferent(List.of(it.asInt(), it.scope().get(0))))) {
      assertToldApart(
          pairs(9, (x, y) -> around.apply(new Gap(x, y, 1))),
          pairs(9, (x, y) -> around.apply(new Gap(x, y, 2))));
    }
  }

  @Test
  void itCountsWhichSharedCodeIsUsedWhere() throws IOException {
    assertToldApart(sharing(0), sharing(1));
  }

  private static Model sharing(int third) {
    return pairs(
        9,
        (x, y) -> {
          List<Constraint> rules = List.of(new Gap(x, y, 1).not(), new Gap(x, y, 5).not());
          return Constraints.forAll(3, i -> x.eq(i).implies(rules.get(i < 2 ? i : third)));
        });
  }

  @Test
  void aChangeAtTheEdgeOfAHugeRelationIsSeen() throws IOException {
    assertToldApart(
        pairs(
            1 << 16,
            (x, y) -> x.le(3).and(y.le(9)).and(satisfying(x, y, (a, b) -> a < 99 || a < b))),
        pairs(
            1 << 16,
            (x, y) -> x.le(3).and(y.le(9)).and(satisfying(x, y, (a, b) -> a < 99 || a <= b))));
  }

  @Test
  void aChangeThatShowsOnlyAtASolutionIsSeen() throws IOException {
    assertThat(keeping().build().count(needles(77_776, -1)).value()).isEqualTo(64);
    assertRefused(needles(77_776, 500_031));
    assertThat(keeping().nodeLimit(0).build().count(needles(77_776, -1)).value()).isEqualTo(64);
  }

  @Test
  void aTestMayThrowForValuesThatTheSearchNeverTries() {
    Model model = pairs(3, (x, y) -> x.ne(0).and(satisfying(x, y, (a, b) -> b % a == 0)));
    assertThat(keeping().build().count(model).value()).isEqualTo(8);
    assertThat(keeping().nodeLimit(0).build().count(model).value()).isEqualTo(8);
  }

  @Test
  void aStoredRouteDependsOnNoHeuristic() {
    Model model = digits((a, b) -> a < b);
    assertThat(keeping().nodeLimit(30).build().count(model).isComplete()).isFalse();
    Solver other =
        keeping()
            .variableOrder(VariableOrders.input(model.variables().subList(1, 2)))
            .valueOrder(ValueOrders.descending())
            .build();
    assertThat(other.count(model).value()).isEqualTo(45);
  }

  @Test
  void aLimitEndsTheCheckAndLeavesTheFile() throws IOException {
    keeping().build().count(pairs(15, (x, y) -> satisfying(x, y, (a, b) -> a < b)));
    String before = Files.readString(file());
    Cancellation token = new Cancellation();
    AtomicInteger calls = new AtomicInteger();
    IntBiPredicate slow =
        (a, b) -> {
          calls.incrementAndGet();
          token.cancel();
          LockSupport.parkNanos(5_000_000);
          return a < b;
        };
    Count count =
        keeping().cancellation(token).build().count(pairs(15, (x, y) -> satisfying(x, y, slow)));
    assertThat(count.stoppedBy()).contains(Limit.CANCELLED);
    assertThat(calls).hasValueLessThan(100);
    assertThat(file()).hasContent(before);
  }

  @Test
  void aSeriesKeepsACountForEachCodeUnderOneKey() {
    for (Solver solver : List.of(Solver.standard(), Solver.builder().nodeLimit(0).build())) {
      try (CountSeries series = CountSeries.open(checkpoint())) {
        assertThat(series.count(solver.prepare(digits((a, b) -> a < b)), "").value()).isEqualTo(45);
        assertThat(series.count(solver.prepare(digits((a, b) -> a != b)), "").value())
            .isEqualTo(90);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {FINISHED, UNFINISHED})
  void aShortCountOfFormatOneIsCheckedByMakingItAgain(String stored) throws IOException {
    Files.writeString(file(), stored);
    assertRefused(digits((a, b) -> a != b));
    assertRefused(digits((a, b) -> a < b - 1));
    Count resumed = keeping().build().count(digits((a, b) -> a < b));
    assertThat(resumed.value()).isEqualTo(45);
    assertThat((Long) resumed.statistics().details().get("resumedParts")).isPositive();
    assertThat(Files.readString(file())).startsWith("csp-checkpoint 2").contains("  answers ");
  }

  @Test
  void theCheckOfFormatOnePassesTheSameCodeWhereverItStopped() throws IOException {
    int unfinished = 0;
    for (long seed = 0; seed < 12; seed++) {
      Files.deleteIfExists(file());
      Model model = Models.queens(7);
      List<IntVar> rows = model.variables();
      model.add(satisfying(rows.get(0), rows.get(1), (a, b) -> a + b != 5));
      List<IntVar> shown = rows.subList(0, seed % 2 == 0 ? 7 : 2);
      Solver first =
          ThreadsTest.eager(seed).nodeLimit(10 + 5 * seed).checkpoint(checkpoint()).build();
      unfinished += first.prepare(model).distinctOn(shown).count().isComplete() ? 0 : 1;
      rewriteInFormatOne();
      assertThat(keeping().build().prepare(model).distinctOn(shown).count().value())
          .isEqualTo(
              Solver.standard().solutions(model).map(it -> it.values(shown)).distinct().count());
    }
    assertThat(unfinished).isGreaterThan(6);
  }

  private void rewriteInFormatOne() throws IOException {
    String body =
        Files.readString(file())
            .replace("csp-checkpoint 2", "csp-checkpoint 1")
            .replaceAll("\n(  answers|  solution|sha256) .*", "")
            .strip();
    Files.writeString(file(), body + "\nsha256 " + Hashing.sha256().hashString(body, UTF_8));
  }

  @Test
  void aLongCountOfFormatOneKeepsItsWork() throws IOException {
    Files.writeString(file(), LONG);
    Model model = new Model();
    model.add(satisfying(model.intVars("x", 12, 0, 9), values -> true));
    Solver brief = keeping().timeLimit(Duration.ofSeconds(1)).nodeLimit(0).build();
    assertThat(brief.count(model).value()).isEqualTo(4_765_327);
  }

  @Test
  void aPartIsRefusedByOtherCode() {
    List<Part> parts = Solver.standard().prepare(digits((a, b) -> a < b)).split(4);
    Prepared same = Solver.standard().prepare(digits((a, b) -> b > a));
    Prepared other = Solver.standard().prepare(digits((a, b) -> a < b || a + b == 18));
    assertThat(parts.stream().mapToLong(part -> same.count(part).value()).sum()).isEqualTo(45);
    parts.forEach(part -> assertThatIllegalArgumentException().isThrownBy(() -> other.count(part)));
  }
}
