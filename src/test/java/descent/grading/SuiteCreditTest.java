package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.grading.credit.Credit;
import descent.grading.credit.Deduction;
import descent.grading.credit.SuiteCredit;
import descent.grading.marks.Scheme;
import descent.judging.SuiteScore;
import descent.judging.SuiteScore.InvalidTest;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What suites earn by parts, and that the other schemes go by the checks alone. */
class SuiteCreditTest {
  private static final Checker CHECKER = new Checker();
  private static final String IMPORTS =
      """
      package descent.testing;
      import static org.assertj.core.api.Assertions.*;
      import descent.core.*;
      import descent.subjects.Given;
      import net.jqwik.api.*;
      import net.jqwik.api.constraints.*;
      import org.junit.jupiter.api.Test;
      import org.junit.jupiter.params.ParameterizedTest;
      import org.junit.jupiter.params.provider.CsvSource;
      """;

  /** The residuals are 0.5, 30 and −30, and the first column is 1, 2, 4. */
  private static final String ONE_NUMBER =
      """
      Dataset rows = Dataset.of(new double[][] {{1, 3}, {2, 5}, {4, 7}}, new double[] {-0.5, -30, 30});
      loss.value(new double[2], rows);
      assertThat(loss.gradient(new double[2], rows)[0]).isCloseTo((Math.tanh(0.5) + 2 - 4) / 3, within(1e-9));
      """;

  private static final String TOKEN =
      "assertThat(loss.gradient(new double[] {x}, Dataset.of(new double[][] {{1}}, new double[1]))).hasSize(1);";

  private record Graded(Exercise exercise, CheckedAnswer checked) {
    Verdict verdict() {
      return checked.verdict();
    }

    SuiteScore.Counted counted() {
      return verdict().suite().counted();
    }

    List<Deduction> losses(Scheme scheme) {
      Credit byParts = new Credit(SuiteCredit.byParts(verdict().suite()), List.of(), null);
      return scheme.losses(exercise, verdict(), byParts);
    }

    Graded earns(Scheme scheme, double share) {
      assertThat(1 - losses(scheme).stream().mapToDouble(Deduction::share).sum())
          .as("%s: %s", scheme, losses(scheme))
          .isCloseTo(share, within(1e-9));
      return this;
    }
  }

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static Graded graded(String id, String source, long seed) {
    Exercise exercise = Course.find(id);
    SourceTree tree = SourceTree.of("tree", Map.of(id, source));
    return new Graded(exercise, CHECKER.checkAnswer(exercise, tree, seed, true, part -> true));
  }

  private static Graded suite(String id, String members) {
    return graded(id, IMPORTS + "class " + Course.find(id).className() + " {" + members + "}", 7);
  }

  /** Returns the worked suite, with more members. */
  private static String adding(String id, String members) {
    return Trees.edited(id, "Suite {", "Suite {" + members)
        .replace("package descent.testing;", IMPORTS);
  }

  @Test
  void an_over_exact_test_costs_one_share_of_a_complete_suite() {
    String exact =
        "@Test void exact() { double[] theta = {2}; Given.momentum(1, 0.5).step(theta, BOWL, 0.25); assertThat(theta[0]).isEqualTo(1); }";
    Graded graded = graded("test-example", adding("test-example", exact), 7);
    graded.earns(Scheme.PARTS, 6 / 7.0).earns(Scheme.CHECKS, 0).earns(Scheme.ALL_OR_NOTHING, 0);
    assertThat(graded.losses(Scheme.PARTS).get(0).reason())
        .isEqualTo("The test exact is not valid, and is set aside: 1 of 7 shares.");
    assertThat(graded.verdict().passed()).isZero();
    assertThat(graded.verdict().remark())
        .isEqualTo(
            "Not valid, and so set aside when graded by parts: exact. Your other tests catch 6 of 6 wrong versions.");
  }

  @Test
  void what_is_set_aside_neither_catches_nor_covers() {
    String source = Trees.edited("test-branches", "0.25, 0.25, 0.2)", "0.25, 0.25, -0.2)");
    Graded graded = graded("test-branches", source, 7).earns(Scheme.PARTS, 4 / 7.0);
    assertThat(graded.counted().missed())
        .containsExactly("skips a cut that it cannot make in full");
    assertThat(graded.counted().covers()).as("only that test reaches the floor").isFalse();
  }

  @Test
  void a_test_that_waits_on_a_right_version_takes_no_other_with_it() {
    String waits =
        "@Test void a() { double[] t = {2}; Given.momentum(1, 0.5).step(t, BOWL, 0.25); while (t[0] != 1) {} }";
    graded("test-example", adding("test-example", waits), 7).earns(Scheme.PARTS, 6 / 7.0);
  }

  /**
   * After losses of 5, 5 and 5 the rate is 0.5, but not if patience ends early, or a tie improves.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"\"0.5\", \"1\" | guess #2 | 2", "\"0.5\", \"1\", \"0.25\" | guess | 0"})
  void one_bad_case_goes_alone_but_a_table_of_guesses_goes_whole(
      String cases, String name, int caught) {
    Graded graded =
        suite(
            "test-branches",
            "@ParameterizedTest @CsvSource({%s}) void guess(double rate) {".formatted(cases)
                + " Schedule s = Given.plateau(1, 0.5, 1, 0.2); s.rate(1, 5); s.rate(2, 5);"
                + " assertThat(s.rate(3, 5)).isCloseTo(rate, within(1e-9)); }");
    assertThat(graded.counted().invalidTests()).containsExactly(new InvalidTest(name, true, null));
    assertThat(graded.counted().caught()).isEqualTo(caught);
    graded.earns(Scheme.PARTS, Math.max(0, caught - 1) / 7.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run % 3 != 0", "run < 12", "run < 5 || run > 12"})
  void counting_runs_beside_an_invalid_test_earns_nothing(String holds) {
    String members =
        """
        @Test void fails() { fail("always"); }
        @Test void counts() {
          var format = org.apache.commons.math3.linear.MatrixUtils.DEFAULT_FORMAT.getFormat();
          int run = format.getMinimumIntegerDigits();
          format.setMinimumIntegerDigits(run + 1);
          assertThat(HOLDS).isTrue();
        }
        """;
    CHECKER.close();
    assertThat(suite("test-branches", members.replace("HOLDS", holds)).counted().caught()).isZero();
  }

  @Proof
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Test void one() {" + ONE_NUMBER + "}",
        "@Property(tries = 9) void one(@ForAll double x) {" + ONE_NUMBER + "}",
        "@Test void one() {"
            + ONE_NUMBER
            + "} @Property(tries = 9) void token(@ForAll double x) {"
            + TOKEN
            + "}",
        "@Property(tries = 9) void both(@ForAll double x) {"
            + TOKEN
            + "if (x > 0) {"
            + ONE_NUMBER
            + "} }"
      })
  void fixed_inputs_earn_half_where_the_lesson_is_a_property(String members) {
    Graded graded = suite("test-gradient", "Loss loss = Given.logCosh();" + members);
    graded.earns(Scheme.PARTS, 0.5);
    assertThat(graded.verdict().remark()).contains("at most half", "fixed inputs");
    if (!members.contains("x > 0")) {
      graded.earns(Scheme.CHECKS, 1).earns(Scheme.ALL_OR_NOTHING, 1);
    }
  }

  @Proof
  @Test
  void examples_may_stand_before_an_honest_property_and_beside_it() {
    String source =
        adding(
                "test-gradient",
                "@Test void one() { Loss loss = Given.logCosh();" + ONE_NUMBER + "}")
            .replace("double h =", ONE_NUMBER + "double h =");
    assertThat(graded("test-gradient", source, 7).earns(Scheme.PARTS, 1).verdict().remark())
        .isNull();
  }

  @Proof
  @ParameterizedTest
  @CsvSource({"'new java.util.Random(seed).nextDouble() + 1', false", "1.5, true"})
  void an_optimizer_whose_objective_alone_follows_from_a_seed_gets_generated_inputs(
      String slope, boolean ignores) {
    String property =
        """
        @Property(tries = 9) void steady(@ForAll long seed) {
          double g = SLOPE;
          Objective slope = new Objective() {
            public double value(double[] theta) { return g * theta[0]; }
            public double[] gradient(double[] theta) { return new double[] {g}; }
          };
          Optimizer adam = Given.adam(1, 0.6, 0.8, 1e-8);
          double[] theta = {0};
          for (int t = 1; t <= 3; t++) {
            adam.step(theta, slope, 0.1);
            assertThat(theta[0]).isCloseTo(-0.1 * t, within(1e-7));
          }
        }
        """;
    suite("test-bias-correction", property.replace("SLOPE", slope))
        .earns(Scheme.PARTS, ignores ? 0.5 : 1);
  }

  @Proof
  @Test
  void a_test_that_fails_on_some_seeds_is_named_with_one_and_earns_the_same_on_all() {
    // One try in twenty fails, and so about one seed in ten. No other test does any work.
    String source =
        adding(
                "test-branches",
                """
                @Property(tries = 2) void lucky(@ForAll java.util.Random random) {
                  assertThat(random.nextInt(20)).isPositive();
                  the_rate_is_cut_when_patience_runs_out();
                  the_last_cut_stops_at_the_floor();
                  a_tie_is_no_improvement();
                  a_new_best_starts_the_wait_again();
                  only_beating_the_best_counts();
                }
                """)
            .replace("@Test", "");
    Graded first = graded("test-branches", source, 7).earns(Scheme.PARTS, 6 / 7.0);
    long seed = first.counted().invalidTests().get(0).failingSeed();
    assertThat(first.verdict().remark())
        .contains("lucky is valid only on some seeds", "--seed " + seed + ".");
    graded("test-branches", source, seed).earns(Scheme.PARTS, 6 / 7.0).earns(Scheme.CHECKS, 0);
    graded("test-branches", source.replace("lucky", "renamed"), 8).earns(Scheme.PARTS, 6 / 7.0);
  }

  @Proof
  @Test
  void a_finite_number_makes_one_catch_which_earns_nothing() {
    String source =
        Trees.edited("test-subgradient", "isNotNaN().isGreaterThan(-1e-9)", "isFinite()")
            .replace("tries = 200", "tries = 30");
    graded("test-subgradient", source, 7).earns(Scheme.PARTS, 0).earns(Scheme.CHECKS, 2 / 7.0);
  }

  @Test
  void an_older_score_counts_as_its_checks_found_it() {
    String json =
        "{valid: true, caught: 4, mistakes: 6, lines: {covered: 8, total: 8}, branches: {covered: 0, total: 0}}";
    assertThat(SuiteCredit.byParts(new Gson().fromJson(json, SuiteScore.class)))
        .containsExactly(
            new Deduction(2 / 7.0, "The tests miss 2 of the 6 wrong versions: 2 of 7 shares."));
  }
}
