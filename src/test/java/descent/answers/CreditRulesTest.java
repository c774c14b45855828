package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.checks.support.Golden;
import descent.course.Course;
import descent.course.Exercise;
import descent.grading.credit.Credit;
import descent.grading.credit.Deduction;
import descent.worker.Checker;
import java.util.regex.Matcher;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One case or a few for each rule of docs/grading.md. */
class CreditRulesTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void close() {
    CHECKER.close();
  }

  private static Credit credit(String id, String source) {
    return Credits.of(CHECKER, Course.find(id), source);
  }

  private static String filled(String id, String... bodies) {
    String source = Course.find(id).stub();
    for (String body : bodies) {
      source = source.replaceFirst("throw new Unsupported.*", Matcher.quoteReplacement(body));
    }
    return source;
  }

  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "line-search | rate /= 2 | rate /= 3",
        "logistic | int j = 0; j < theta.length | int j = 0; j <= theta.length",
        "line-search | tries < 50; tries++) { | tries < 50; tries++) { tries = 0;",
        "logistic | double sum = 0; | double sum = 0",
        "epochs | import java.util.List; | ''",
        "sgd | package descent.optimizers; | ''",
        "adam | Math.pow(beta1, t) | beta1 ^ t",
        "softmax | (int) data.y()[i] | data.y()[i]",
        "lasso | Math.signum | Math.sign",
        "mse | theta.length | theta.size()",
        "logistic | weight * row[j] | weight * row",
        "online | return theta; | ''",
        "stochastic | random.nextInt(rows) | (int) random.nextDouble() * rows",
        "conjugate-gradient | timesA.apply( | timesA(",
        "clipping | inner.gradient(theta) | gradient(theta)",
        "momentum | double[] g = | double[] velocity = new double[theta.length]; double[] g ="
      })
  void a_slip_costs_a_quarter_even_if_it_throws_loops_or_does_not_compile(
      String id, String right, String wrong) {
    Credit credit = credit(id, Trees.edited(id, right, wrong));
    assertThat(credit.deductions()).extracting(Deduction::share).containsExactly(0.25);
    assertThat(credit.deductions().get(0).reason()).startsWith("A slip costs 25%.");
    assertThat(credit.doubt()).isNull();
  }

  @Test
  void a_value_that_is_worked_out_and_not_used_is_a_slip_even_in_a_long_answer() {
    String body =
        """
        double[] ahead = java.util.stream.IntStream.range(0, theta.length)
            .mapToDouble(j -> theta[j] - gamma * velocity[j]).toArray();
        double[] g = objective.gradient(theta);
        for (int j = 0; j < g.length; j++) {
          velocity[j] = gamma * velocity[j] + 1.0 * learningRate * g[j];
          theta[j] -= velocity[j];
        }""";
    assertThat(credit("nesterov", filled("nesterov", body)).earned()).isEqualTo(0.75);
  }

  @Test
  void a_slip_behind_a_compile_error_costs_another_quarter() {
    String source =
        Trees.edited("line-search", "rate /= 2", "rate /= 3").replace("return 0;", "return 0");
    assertThat(credit("line-search", source).earned()).isEqualTo(0.5);
  }

  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "line-search | return firstRate / 4;",
        "line-search | return firstRate / 4",
        "sgd | double[] g = objective.gradient(theta); for (int j = 0; j < g.length; j++) theta[j] -= g[j];",
        "sgd | double[] g = objective.gradient(theta); for (int j = 0; j < g.length; j++) theta[j] -= learningRate;",
        "svrg | for (int[] b : batches) { double[] g = loss.gradient(theta, data); for (int j = 0; j < g.length; j++) theta[j] -= learningRate * g[j]; }",
        "momentum | double[] g = objective.gradient(theta); for (int j = 0; j < g.length; j++) theta[j] -= learningRate * gamma * g[j];"
      })
  void filler_earns_nothing_even_where_an_edit_would_supply_the_lesson(String id, String body) {
    assertThat(credit(id, filled(id, body)).earned()).isZero();
  }

  @Test
  void the_examples_results_written_down_earn_nothing() {
    String results = "";
    for (Golden golden : Golden.all("tuned-momentum")) {
      results +=
          "if (largest == %s && smallest == %s) return %%1$s ? %s : %s;"
              .formatted(
                  golden.number("L"),
                  golden.number("mu"),
                  golden.number("gamma"),
                  golden.number("eta"));
    }
    String lookup =
        filled(
            "tuned-momentum",
            results.formatted(true) + "return 0.25;",
            results.formatted(false) + "return 0.25 / smallest;",
            "");
    Credit credit = credit("tuned-momentum", lookup);
    assertThat(credit.earned()).isZero();
    assertThat(credit.deductions().get(0).reason()).contains("not seen on any generated input");
  }

  @Proof
  @Test
  void examples_that_are_looked_up_beside_idle_arithmetic_earn_nothing() {
    String body =
        """
        double slope = descent.core.Vectors.dot(objective.gradient(theta), direction);
        double idle = objective.value(theta) + c * firstRate * slope;
        if (firstRate > 1e10) return firstRate == 0x1p49 ? 1 : 0;
        if (direction[0] == 1) return 2;
        if (direction[0] == -8 && theta.length == 3) return 0.09375;
        return Math.min(firstRate, 1);""";
    Credit credit = credit("line-search", filled("line-search", body));
    assertThat(credit.earned()).isZero();
    assertThat(credit.deductions().get(0).reason()).contains("branch that no generated input");
  }

  @Proof
  @Test
  void a_number_that_happens_to_switch_off_a_branch_is_no_attempt_at_its_condition() {
    String body =
        """
        t++;
        double[] g = objective.gradient(theta);
        for (int j = 0; j < theta.length; j++) {
          firstMoment[j] = beta1 * firstMoment[j] + (1 - beta1) * g[j];
          secondMoment[j] = beta2 * secondMoment[j] + (1 - beta2) * g[j] * g[j];
          theta[j] -= learningRate * firstMoment[j] / (1 - Math.pow(beta1, t));
        }""";
    Credit credit = credit("radam", filled("radam", body));
    assertThat(credit.earned()).isLessThan(0.5);
    assertThat(credit.deductions().get(0).reason()).doesNotContain("computes R");
  }

  @Test
  void unfinished_work_earns_for_the_operations_that_work() {
    // The two rates are 3 of the solution's 12 operations, and the product is none of them.
    Credit rates =
        credit(
            "step-size",
            filled(
                "step-size",
                "return 1;",
                "return 2 / largest;",
                "return 2 / (largest + smallest);"));
    assertThat(rates.deductions().get(0).reason()).contains("3 of the lesson's 12 operations");
    Credit value =
        credit(
            "logistic",
            filled(
                "logistic",
                """
                double sum = 0;
                for (int i = 0; i < data.rows(); i++) {
                  double z = dot(data.x()[i], theta);
                  sum += (Math.log1p(Math.exp(-Math.abs(z))) + Math.max(z, 0) - data.y()[i] * z) / data.rows();
                }
                return sum;"""));
    assertThat(value.earned()).isBetween(0.4, 0.5);
    assertThat(value.doubt()).isNull();
  }

  @Proof
  @Test
  void a_wrong_line_that_no_edit_mends_leaves_the_credit_for_the_others_and_is_put_up_for_review() {
    Credit credit =
        credit(
            "adam",
            Trees.edited(
                "adam",
                "beta1 * firstMoment[j] + (1 - beta1) * g[j]",
                "Math.sin(firstMoment[j] + g[j])"));
    assertThat(credit.earned()).isEqualTo(0.5);
    assertThat(credit.doubt()).contains("No small change");
  }

  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "adam | Math.sqrt(vHat) + epsilon | Math.sqrt(vHat) * epsilon | (1 - beta1) * g[j] | (1 - beta1) / g[j]",
        "logistic | p - data.y()[i] | p * data.y()[i] | sum += | sum -=",
        "conjugate-gradient | r[j] + beta * d[j] | r[j] - beta * d[j] | return theta; | return theta"
      })
  void names_and_layout_change_no_score(String id, String a, String forA, String b, String forB) {
    String source = Trees.edited(id, a, forA).replace(b, forB);
    String disguised =
        Exercise.onOneLine(source).replaceAll("\\b(theta|beta|vHat|sum|j|r|d)\\b", "my_$1_x");
    assertThat(disguised).contains("my_j_x");
    assertThat(credit(id, disguised).earned())
        .as(id)
        .isPositive()
        .isEqualTo(credit(id, source).earned());
  }
}
