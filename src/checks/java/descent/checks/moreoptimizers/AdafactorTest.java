package descent.checks.moreoptimizers;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Checks;
import descent.checks.support.Expect;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.MatrixRuns;
import descent.moreoptimizers.Adafactor;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class AdafactorTest extends Checks {
  private static final MatrixRuns RUNS =
      new MatrixRuns(
          "adafactor",
          (rows, columns, s) -> new Adafactor(rows, columns, s[0], s[1], s[2], s[3]),
          "τ",
          "ε₁",
          "ε₂",
          "d");

  @Test
  void rms_is_the_root_of_the_mean_square() {
    // The squares 1 and 49 have the mean 25.
    expectRms(5, 1, -7);
    expectRms(3, -3);
    expectRms(2, 0, 0, 4, 0);
    expectRms(0, 0, 0, 0);
    expectRms(5e-20, 7e-20, 1e-20);
  }

  @Test
  void takes_a_first_step_worked_by_hand() {
    // G has the rows [3, 0] and [0, 4], and w = 1. So R = C = [4.5, 8], whose mean is 6.25.
    // On the diagonal, √V = [1.8, 3.2] and U = [5/3, 5/4]. rms(U) = 25/24 is above d = 1, and
    // cuts that to [1.6, 1.2]. rms(θ) = 5, so α = 0.5.
    expectClose(
        "The fall in θ = [1, -1, 7, 7] on G = [3, 0, 0, 4], with 2 rows, d = 1 and η = 0.1",
        lastFall(1, 0.1, new double[] {3, 0, 0, 4}),
        new double[] {0.8, 0, 0, 0.6});
  }

  @Test
  void follows_the_rule_on_a_matrix_of_any_shape() {
    RUNS.follow("wide", "tall", "one row", "one column", "on a bowl");
  }

  @Test
  void the_rate_is_at_most_one_over_the_root_of_t() {
    RUNS.follow("large rates", "long");
  }

  @Test
  void a_small_theta_moves_as_if_its_size_were_epsilon2() {
    RUNS.follow("from zero", "small theta");
  }

  @Test
  void epsilon1_is_a_floor_under_both_divisors() {
    RUNS.follow(
        "no gradient", "small gradients", "tiny gradients", "tiny epsilon", "huge gradients");
  }

  @Test
  void the_floors_and_the_limit_each_act_alone() {
    RUNS.follow("small and tall", "large floors", "low limit");
  }

  @Test
  void two_optimizers_share_nothing() {
    RUNS.followBesideAnother("tall");
  }

  /** Then V is exactly G², so U is the sign of G, however unlike the entries are. */
  @Property(tries = 30)
  void if_the_rows_of_a_first_gradient_are_in_proportion_every_entry_moves_equally_far(
      @ForAll @Slope double a, @ForAll @Slope double b, @ForAll @Fraction double rate) {
    double[] g = {1, b, a, a * b};
    expectClose(
        about("The fall in θ = [1, -1, 7, 7] on G = %s, with 2 rows and η = %s", g, rate),
        lastFall(1, rate, g),
        Arrays.stream(g).map(entry -> 5 * rate * Math.signum(entry)).toArray());
  }

  /** Adam would tell these two pasts apart. */
  @Property(tries = 30)
  void only_the_means_of_rows_and_columns_are_remembered(@ForAll @Slope double slope) {
    double[] g = {1, 2, -3, 1};
    double[] fall = lastFall(1, 0.1, new double[] {slope, 0, 0, slope}, g);
    expectThat(fall[0] > 0, "On G = %s, θ[0] should fall, but changed by %s.", g, -fall[0]);
    yours("fall after [s, 0, 0, s]", fall)
        .noting(about("On G = %s, with 2 rows and s = %s:", g, slope))
        .expectToMatch(
            yours(
                "fall after [0, s, s, 0]", lastFall(1, 0.1, new double[] {0, slope, slope, 0}, g)));
  }

  /** At step 2, V has taken in only 57% of the new G². So rms(U) is 1.3, and above d. */
  @Property(tries = 30)
  void a_sudden_large_gradient_moves_theta_no_further_than_the_limit(
      @ForAll @Slope double slope, @ForAll @Fraction double share) {
    double limit = 1 + share / 4;
    double[] calm = {slope, slope, slope, slope};
    expectClose(
        about(
            "The fall in θ = [1, -1, 7, 7] when G grows 100-fold, with d = %s and η = 0.1", limit),
        lastFall(limit, 0.1, calm, MathArrays.scale(100, calm)),
        MathArrays.scale(0.5 * limit / Math.abs(slope), calm));
  }

  private static void expectRms(double expected, double... values) {
    double[] given = values.clone();
    expectClose(
        about("rms(%s)", (Object) values),
        Adafactor.rms(given),
        expected,
        Expect.TOLERANCE * expected);
    expectEqual("The values after the call", given, values);
  }

  /** Steps a 2 × 2 matrix whose rms is 5. All but the last gradient come at a rate of 0. */
  private static double[] lastFall(double limit, double rate, double[]... script) {
    double[] start = {1, -1, 7, 7};
    double[] theta = start.clone();
    Adafactor adafactor = new Adafactor(2, 2, 0.8, 1e-9, 1e-3, limit);
    for (int t = 1; t <= script.length; t++) {
      adafactor.step(theta, new Gradients(script).objective(t), t == script.length ? rate : 0);
    }
    return MathArrays.ebeSubtract(start, theta);
  }
}
