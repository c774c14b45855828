package descent.judging;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.runner.Status;
import descent.tutor.Style;
import descent.tutor.VerdictText;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Suites as students write them, each with the verdict that should explain it. */
class SuitesTest {
  private static final Checker CHECKER = new Checker();
  private static final String ONE_STEP =
      "double[] theta = {1}; Given.momentum(1, 0.5).step(theta, BOWL, 0.25);";

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static Verdict check(String id, String source) {
    return CHECKER.check(Course.find(id), SourceTree.of("tree", Map.of(id, source)), 7);
  }

  private static Verdict example(String body) {
    return check("test-example", Trees.withBody("test-example", body));
  }

  /** Returns the worked suite's verdict, with one more member. */
  private static Verdict adding(String member) {
    return check(
        "test-example",
        Trees.edited("test-example", "class ExampleSuite {", "class ExampleSuite {" + member));
  }

  private static String shown(Verdict verdict) {
    String text = new VerdictText(Style.PLAIN, SourceTree.of("tree", Map.of()), 7).detail(verdict);
    assertThat(text.lines()).hasSizeLessThan(15).allMatch(line -> line.length() <= 80);
    return text.replaceAll("\\s+", " ");
  }

  private static void expectInvalid(Verdict verdict, String... words) {
    assertThat(shown(verdict)).contains(words);
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(verdict.passed()).isZero();
    assertThat(verdict.suite().caught()).isZero();
    assertThat(verdict.suite().lines().covered()).isZero();
  }

  @Test
  void an_empty_suite_is_told_so() {
    expectInvalid(
        check("test-example", "package descent.testing; class ExampleSuite {}"), "No test ran");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ONE_STEP, ONE_STEP + "assertThat(theta[0]).as(\"θ\");"})
  void a_suite_that_asserts_nothing_earns_nothing(String body) {
    expectInvalid(example(body), "assert nothing");
  }

  @Test
  void a_suite_that_always_fails_is_told_which_test_and_where() {
    expectInvalid(
        example(ONE_STEP + "assertThat(theta[0]).isCloseTo(7, within(0.1));"),
        "fails on the given code",
        "takes_the_steps_that_were_worked_by_hand",
        "ExampleSuite.java:",
        "step([1.0], objective, 0.25), with the settings (1, 0.5)");
  }

  @Test
  void exact_bits_are_too_much_to_ask_even_where_the_given_code_has_them() {
    expectInvalid(
        example(ONE_STEP + "assertThat(theta[0]).isEqualTo(0.5);"),
        "rounds its last bits differently");
  }

  @Test
  void a_false_theorem_is_shown_its_smallest_counterexample() {
    String everyBatchIsFull =
        Trees.edited("test-batching", "Math.min(batchSize, left)", "batchSize");
    expectInvalid(
        check("test-batching", everyBatchIsFull),
        "each_pass_has_each_row_once",
        "rows: 3 batchSize: 2");
  }

  @Test
  void what_only_the_given_code_does_is_no_promise() {
    String zeroAtTheKink =
        "@Property void flat() { Dataset d = Dataset.of(new double[][] {{1}}, new double[] {0});"
            + " assertThat(Given.quantileLoss(0.3).gradient(new double[] {0}, d)[0]).isBetween(-0.01, 0.01); }";
    expectInvalid(
        check(
            "test-subgradient",
            Trees.edited(
                "test-subgradient",
                "class SubgradientSuite {",
                "class SubgradientSuite {" + zeroAtTheKink)),
        "-hand slope at a kink",
        "flat");
  }

  @Test
  void coverage_alone_earns_nothing() {
    Verdict verdict = example(ONE_STEP + "assertThat(theta).isNotNull();");
    assertThat(verdict.suite().covers()).isTrue();
    assertThat(verdict.suite().caught()).isZero();
    assertThat(shown(verdict))
        .contains("catch 0 of 6", "although they run every line", "forgets its velocity");
  }

  @Test
  void full_coverage_misses_mistakes_and_less_shows_its_lines() {
    String run =
        "Schedule s = Given.plateau(1, 0.5, 0, 0.3); s.rate(1, 5); assertThat(s.rate(2, 6)).isCloseTo(0.5, within(1e-12));";
    assertThat(shown(check("test-branches", Trees.withBody("test-branches", run))))
        .contains("Plateau.java", "went one way if (rate < floor) {", "never ran rate = floor;");

    SuiteScore whole =
        check(
                "test-branches",
                Trees.withBody(
                    "test-branches",
                    run + "assertThat(s.rate(3, 7)).isCloseTo(0.3, within(1e-12));"))
            .suite();
    assertThat(whole.covers()).isTrue();
    assertThat(whole.caught()).as("only the skipped cut shows").isEqualTo(1);
  }

  @Test
  void a_loose_tolerance_lets_a_bias_through() {
    Verdict verdict =
        check(
            "test-closed-form", Trees.edited("test-closed-form", "within(1e-10)", "within(0.05)"));
    assertThat(shown(verdict)).contains("weight decay");
  }

  @Test
  void a_test_that_would_wait_for_ever_on_wrong_code_has_caught_it() {
    String untilItConverges =
        """
        package descent.testing;
        class BatchingSuite {
          @org.junit.jupiter.api.Test void every_row_comes() {
            var batching = descent.subjects.Given.passes(3, 2);
            var seen = new java.util.HashSet<Integer>();
            while (seen.size() < 3) {
              for (int row : batching.next(new java.util.Random(seen.size()))) seen.add(row);
            }
            org.junit.jupiter.api.Assertions.assertEquals(3, seen.size());
          }
        }
        """;
    SuiteScore score = check("test-batching", untilItConverges).suite();
    assertThat(score.valid()).isTrue();
    assertThat(score.caught()).isPositive();
  }

  @Test
  void a_skipped_test_is_named() {
    Verdict verdict =
        adding(
            "@net.jqwik.api.Property @org.junit.jupiter.api.DisplayName(\"x\") boolean lost() { return false; }");
    assertThat(verdict.solved()).isTrue();
    assertThat(verdict.remark()).contains("Skipped", "lost", "no JUnit annotation");
  }

  @Test
  void nothing_but_behaviour_tells_the_versions_apart() {
    String looks = "Given.momentum(1, 0.5).getClass().getName()";
    String same =
        "static int runs; @Test void same() { assertThat(++runs).isEqualTo(1); assertThat("
            + looks
            + ").startsWith(\"descent.subjects.Given\"); }";
    String source =
        Trees.withBody("test-example", "")
            .replace("class ExampleSuite {", "class ExampleSuite {" + same);
    assertThat(check("test-example", source).suite())
        .extracting(SuiteScore::valid, SuiteScore::caught)
        .containsExactly(true, 0);
  }

  @Test
  void the_same_file_and_seed_give_the_same_verdict_in_any_worker() {
    String source = Trees.edited("test-gradient", "within(1e-7)", "within(1e-11)");
    try (Checker fresh = new Checker()) {
      assertThat(
              fresh.check(
                  Course.find("test-gradient"),
                  SourceTree.of("tree", Map.of("test-gradient", source)),
                  7))
          .isEqualTo(check("test-gradient", source))
          .matches(verdict -> !verdict.suite().valid());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "void f() { new descent.subjects.MomentumByRule(1, 0); } | MomentumByRule",
        "void f(descent.subjects.Swap s) { s.calls(); } | Swap.calls",
        "void f() { assertThat(BOWL).extracting(\"x\"); } | extracting",
        "void f() { assertThat(BOWL).hasFieldOrProperty(\"x\"); } | hasFieldOrProperty",
        "void f() { assertThat(BOWL).usingRecursiveComparison(); } | usingRecursiveComparison",
        "void f() { org.assertj.core.api.Assertions.contentOf((java.io.File) null); } | contentOf",
        "void f() { org.assertj.core.api.Assertions.setMaxElementsForPrinting(1); } | setMaxElements",
        "class Mine extends org.assertj.core.api.Assertions {} | Assertions",
        "void f() { net.jqwik.api.Arbitraries.forType(String.class); } | forType",
        "void f() { net.jqwik.api.Arbitraries.integers().sample(); } | sample",
        "void f() { net.jqwik.api.lifecycle.Store.get(1); } | Store",
        "void f(java.util.List<@net.jqwik.api.constraints.UseType Object> x) {} | UseType",
        "@org.junit.jupiter.api.io.TempDir Object folder; | TempDir",
        "@org.junit.jupiter.params.provider.CsvFileSource void f() {} | CsvFileSource",
        "@org.junit.jupiter.params.provider.MethodSource(\"Other#f\") void f() {} | another class",
        "@org.junit.jupiter.params.ParameterizedTest void f(java.io.PrintStream p) {} | PrintStream",
        "void f() { org.junit.jupiter.api.Assertions.assertTimeoutPreemptively(null, () -> {}); } | assertTimeout",
        "void f() { new Exception() {}.getStackTrace(); } | getStackTrace",
        "void f() { new java.util.Random(); } | new java.util.Random",
        "void f() { Math.random(); } | Math.random",
        "void f() { System.nanoTime(); } | nanoTime"
      })
  void what_reaches_beyond_behaviour_is_refused_before_it_runs(String member, String name) {
    Verdict verdict = adding(member);
    assertThat(verdict.status()).as(verdict.failures().toString()).isEqualTo(Status.FORBIDDEN);
    assertThat(verdict.failures().get(0).message()).contains(name);
  }

  @Test
  void the_usual_ways_of_writing_a_test_are_all_allowed() {
    Verdict verdict =
        adding(
            """
            @org.junit.jupiter.params.ParameterizedTest
            @org.junit.jupiter.params.provider.CsvSource({"1, 0.5", "2, 0.9"})
            void table(int n, double gamma) {
              org.junit.jupiter.api.Assumptions.assumeTrue(n == 1);
              org.junit.jupiter.api.Assertions.assertAll(() -> assertThat(new java.util.Random(n).nextInt(2)).isLessThan(2));
            }
            @org.junit.jupiter.api.Nested class Guards {
              @Test void refuses() {
                org.assertj.core.api.Assertions.assertThatThrownBy(() -> Given.momentum(1, 1))
                    .isInstanceOf(IllegalArgumentException.class).hasMessageContaining("gamma");
                assertThat(java.util.List.of("a")).extracting(String::length).allMatch(n -> n > 0);
              }
            }
            @net.jqwik.api.Property boolean answers(@net.jqwik.api.ForAll java.util.Random random) {
              return random.nextDouble() < 1;
            }
            """);
    assertThat(verdict.failures()).isEmpty();
    assertThat(verdict.remark()).isNull();
  }

  @Test
  void a_field_marked_for_it_starts_afresh_at_each_try() {
    String counts =
        "int tries = 0; @net.jqwik.api.Property boolean first(@net.jqwik.api.ForAll int n) { return ++tries == 1; }";
    assertThat(adding("@net.jqwik.api.lifecycle.BeforeTry " + counts).solved()).isTrue();
    assertThat(adding(counts).solved()).isFalse();
  }

  @Test
  void a_missing_import_is_supplied() {
    assertThat(example("Assume.that(true);").failures().get(0).message())
        .contains("import net.jqwik.api.Assume;");
  }
}
