package descent.checks.moreoptimizers;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Laws;
import descent.checks.support.Quadratic;
import descent.checks.support.RuleChecks;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.moreoptimizers.Asgd;
import descent.rules.Setting;
import java.util.Arrays;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AsgdTest extends RuleChecks implements Laws.StaysAtRest, Laws.ActsOnEachParameterAlone {
  AsgdTest() {
    super(
        """
        r starts at η
        t ← t + 1
        n = max(1, t − 1 − t₀)
        θ ← θ − r(g + λθ)
        a ← a + (θ − a) / n
        r ← η / (1 + ληt)^α
        """,
        new Setting("lambd", "λ", 1e-4, "[0, inf)"),
        new Setting("alpha", "α", 0.75, "[0, inf)"),
        new Setting("t0", "t₀", 1000000.0, "[0, inf)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new Asgd(dimension, settings[0], settings[1], settings[2]);
  }

  @Test
  @Override
  public void takes_the_three_steps_of_a_small_example() {
    double[] settings = {1, 1, 0}; // λ, α, t₀
    double[] gradients = {2, 4, -1};
    double[] thetas = {
      // Step 1: n = 1, a = 0.7, r = 0.090909
      0.7,
      // Step 2: n = 1, a = 0.27273, r = 0.083333
      0.2727272727273,
      // Step 3: n = 2, a = 0.30303, r = 0.076923
      0.3333333333333,
    };
    expectSteps(settings, /* start= */ 1, /* rate= */ 0.1, gradients, thetas);
  }

  @Override
  protected Optional<String> oracle() {
    return Optional.of("asgd");
  }

  @Test
  void the_average_copies_theta_and_then_takes_the_mean() {
    // With λ = 0 and η = 1, each θ is the last one less g. With t₀ = 1, n is 1, 1, 1, 2 and 3.
    double[] gradients = {-1, -1, -1, -2, -5}; // θ is 1, 2, 3, 5 and 10
    double[] averages = {1, 2, 3, 4, 6};
    Asgd asgd = new Asgd(1, 0, 0.75, 1);
    double[] theta = {0};
    for (int t = 1; t <= averages.length; t++) {
      asgd.step(theta, Gradients.of(gradients).objective(t), 1);
      expectClose(
          about("With t₀ = 1, the average after step %s", t),
          asgd.average(),
          new double[] {averages[t - 1]});
    }
  }

  @Test
  void the_average_is_pytorchs_ax_at_every_step() {
    for (Golden run : Golden.all("asgd")) {
      double[] settings = run.vector("settings");
      double[] theta = run.vector("start");
      double[] rates = run.vector("rates");
      double[][] slopes = run.matrix("slopes");
      double[][] averages = run.matrix("averages");
      double[][] curvature =
          run.has("curvature") ? run.matrix("curvature") : new double[theta.length][theta.length];
      Asgd asgd = new Asgd(theta.length, settings[0], settings[1], settings[2]);
      for (int t = 0; t < rates.length; t++) {
        asgd.step(theta, new Quadratic(curvature, slopes[t]), rates[t]);
        expectClose(
            about("With [λ, α, t₀] = %s, the average after step %s", settings, t + 1),
            asgd.average(),
            averages[t]);
      }
    }
  }

  @Property(tries = 30)
  void the_average_is_the_mean_of_every_theta_but_the_first(
      @ForAll Gradients gradients, @ForAll @Rate double rate) {
    Asgd asgd = new Asgd(gradients.dimension(), 0.1, 0.75, 0);
    double[] theta = new double[gradients.dimension()];
    double[] mean = new double[theta.length];
    asgd.step(theta, gradients.objective(1), rate);
    for (int t = 1; t <= gradients.steps(); t++) {
      asgd.step(theta, gradients.objective(t), rate);
      Arrays.setAll(mean, j -> mean[j] + theta[j] / gradients.steps());
    }
    yours("average, with t₀ = 0", asgd.average())
        .expectToMatch(yours("mean of θ from step 2 on", mean), 1e-9);
  }

  @Test
  void the_average_is_handed_out_as_a_copy() {
    Asgd asgd = new Asgd(1, 0, 0.75, 0);
    asgd.step(new double[] {5}, Gradients.of(2).objective(1), 1);
    Arrays.fill(asgd.average(), 99);
    expectClose(
        "The average, after the caller wrote 99 into an earlier result,",
        asgd.average(),
        new double[] {3});
  }

  @Property(tries = 30)
  void with_no_decay_theta_follows_plain_descent_a_rate_behind(@ForAll @Slope double slope) {
    Walk.of(new Asgd(1, 0, 0.75, 2), Gradients.constant(slope, 8), t -> 0.1 * t)
        .expectFalls((t, j) -> 0.1 * Math.max(1, t - 1) * slope);
  }
}
