package descent.checks.losses;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Fit;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.LossChecks;
import descent.core.Dataset;
import descent.core.Loss;
import descent.losses.Mae;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MaeTest extends LossChecks {
  /** The predictions are 2·3 + 1·4 = 10, 2·1 + 1·0 = 2 and 2·0 + 1·2 = 2. */
  private final Fit example =
      new Fit(
          new double[] {2, 1},
          Dataset.of(new double[][] {{3, 4}, {1, 0}, {0, 2}}, new double[] {7, 3, 4}));

  MaeTest() {
    super("mae");
  }

  @Test
  void the_value_is_right_on_a_small_example() {
    // r = [10 − 7, 2 − 3, 2 − 4] = [3, −1, −2], so J = (3 + 1 + 2) / 3.
    expectValue(example, 2);
  }

  @Test
  void the_gradient_is_right_on_a_small_example() {
    double[] residuals = {3, -1, -2};
    // The signs are 1, −1 and −1, so g₀ = (3 − 1 − 0) / 3 and g₁ = (4 − 0 − 2) / 3.
    expectGradient(example, residuals, new double[] {2.0 / 3, 2.0 / 3});
  }

  @Override
  protected Loss loss() {
    return new Mae();
  }

  @Property
  void the_tangent_stays_under_the_loss_even_at_a_kink(
      @ForAll Fit fit, @ForAll @Slope double shift) {
    Loss loss = loss();
    Dataset data = fit.data();
    data.y()[0] = fit.x().operate(fit.theta())[0]; // The first row sits on its kink.
    double[] gradient = loss.gradient(fit.theta(), data);
    for (int j = 0; j < gradient.length; j++) {
      yours("tangent's height", loss.value(fit.theta(), data) + gradient[j] * shift)
          .noting(
              about("With y[0] changed to %s, so that r₀ = 0, and θ[%s] shifted:", data.y()[0], j))
          .expectAtMost(yours("loss", loss.value(fit.nudged(j, shift), data)));
    }
    expectNotFlat(loss);
  }

  @Property
  void an_intercept_alone_is_pulled_towards_the_median(
      @ForAll Fit fit, @ForAll @Slope double shift) {
    double[] y = fit.data().y();
    double[][] ones = new double[y.length][];
    Arrays.fill(ones, new double[] {1});
    // With an even count, all the way between the middle two is a median.
    double[] sorted = Arrays.stream(y).sorted().toArray();
    double median = sorted[shift > 0 ? y.length / 2 : (y.length - 1) / 2];
    double slope = loss().gradient(new double[] {median + shift}, Dataset.of(ones, y))[0];
    expectThat(
        slope * shift > 0,
        "With X all ones, the gradient at %s should point away from the median %s, but is %s.",
        median + shift,
        median,
        slope);
  }
}
