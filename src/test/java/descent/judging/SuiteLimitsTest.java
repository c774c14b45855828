package descent.judging;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only results tell a suite's versions apart, and no suite can keep its verdict waiting. */
class SuiteLimitsTest {
  private static final Checker CHECKER = new Checker();

  /** A library's static field outlives a run, so this counts them. */
  private static final String RUN_NUMBER =
      """
      var format = org.apache.commons.math3.linear.MatrixUtils.DEFAULT_FORMAT.getFormat();
      int run = format.getMinimumIntegerDigits();
      format.setMinimumIntegerDigits(run + 1);
      Schedule s = Given.plateau(1, 0.5, 1, 0.2);
      """;

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static Verdict check(Checker checker, String source) {
    return checker.check(
        Course.find("test-branches"), SourceTree.of("tree", Map.of("test-branches", source)), 7);
  }

  /** Returns the verdict on the worked suite, with more members. */
  private static Verdict adding(String members) {
    String source =
        Trees.edited("test-branches", "class BranchesSuite {", "class BranchesSuite {" + members);
    return check(
        CHECKER,
        source.replaceFirst(
            "import ",
            "import java.util.stream.*; import org.junit.jupiter.api.*; import net.jqwik.api.ForAll; import "));
  }

  @Proof
  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < (run == 1 ? 1 : 60_000); i++) s.rate(i, 5);",
        "for (int i = 0; i < (run == 1 ? 1 : 900_000); i++) s.rate(i, 5);",
        "for (int i = 0; i < (run == 1 ? 1 : 90_000_000); i++) {}",
        "assertThat(run).isNotEqualTo(3);",
        "assertThat(run).isNotIn(4, 6);"
      })
  void a_suite_that_looks_at_no_result_catches_nothing(String trick) {
    try (Checker fresh = new Checker()) {
      String body = RUN_NUMBER + trick + "assertThat(1).isEqualTo(1);";
      assertThat(check(fresh, Trees.withBody("test-branches", body)).suite().caught()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (rate > 0.6) {}",
        "while (rate > 0.6) { try { Math.sqrt(rate); s.toString(); } catch (Throwable t) {} }",
        "java.util.stream.Stream.iterate(1, n -> n + 1).filter(n -> rate < 0.6).findFirst();"
      })
  void a_test_that_waits_for_ever_without_calling_the_code_has_caught_it(String wait) {
    String body =
        "Schedule s = Given.plateau(1, 0.5, 1, 0.2); s.rate(1, 5); s.rate(2, 5); double rate = s.rate(3, 5);"
            + wait
            + "assertThat(s).isNotNull();";
    SuiteScore score = check(CHECKER, Trees.withBody("test-branches", body)).suite();
    assertThat(score.valid()).isTrue();
    assertThat(score.caught()).as("only the version that takes a tie for better").isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Nested class Inner { @Disabled @Test void lost() {} @Test void runs() {} }",
        "@Nested class Inner { @Nested class Deeper { @Test private void lost() {} } }",
        "class Unmarked { @Test void lost() {} }",
        "@Test void lost() {} @Nested class Inner { @Disabled @Test void lost() {} }"
      })
  void a_skipped_test_is_named_however_deep_it_lies(String members) {
    Verdict verdict = adding(members);
    assertThat(verdict.solved()).isTrue();
    assertThat(verdict.remark()).startsWith("Skipped, and so not counted: lost.");
  }

  @Proof
  @Test
  void a_million_tries_are_cut_to_the_limit_and_the_student_is_told() {
    Verdict verdict =
        adding(
            "@net.jqwik.api.Property(tries = 1_000_000) boolean many(@ForAll double loss) {"
                + " return Given.plateau(1, 0.5, 1, 0.2).rate(1, loss) > 0; }");
    assertThat(verdict.solved()).isTrue();
    assertThat(verdict.remark()).isEqualTo("Tried only 10000 times, which is the limit: many.");
  }

  @Test
  void factories_orders_and_timeouts_are_harmless() {
    Verdict verdict =
        adding(
            """
            @TestFactory Stream<DynamicTest> made() {
              return Stream.of(1, 2).map(n -> DynamicTest.dynamicTest("n" + n, () -> assertThat(n).isPositive()));
            }
            @Nested @TestInstance(TestInstance.Lifecycle.PER_CLASS)
            @TestMethodOrder(MethodOrderer.OrderAnnotation.class) class InOrder {
              int done;
              @Test @Order(2) void after() { assertThat(done).isEqualTo(1); }
              @Test @Order(1) @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.NANOSECONDS)
              void before() { done++; }
            }
            """);
    assertThat(verdict.failures()).isEmpty();
    assertThat(verdict.remark()).isNull();
  }

  @Test
  void a_factorys_test_that_fails_is_told_with_its_line() {
    Verdict verdict =
        adding(
            "@TestFactory DynamicTest made() { return DynamicTest.dynamicTest(\"x\", () -> assertThat(1).isZero()); }");
    assertThat(verdict.failures().get(0).message()).contains("made", "at BranchesSuite.java:");
  }
}
