package descent.checks.losses;

import static descent.checks.support.Yours.yours;

import descent.checks.support.Fit;
import descent.checks.support.LossChecks;
import descent.core.Dataset;
import descent.core.Loss;
import descent.losses.Mse;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MseTest extends LossChecks {
  /** The predictions are 2·3 + 1·4 = 10, 2·1 + 1·0 = 2 and 2·0 + 1·2 = 2. */
  private final Fit example =
      new Fit(
          new double[] {2, 1},
          Dataset.of(new double[][] {{3, 4}, {1, 0}, {0, 2}}, new double[] {7, 3, 4}));

  MseTest() {
    super("mse");
  }

  @Test
  void the_value_is_right_on_a_small_example() {
    // r = [10 − 7, 2 − 3, 2 − 4] = [3, −1, −2], so J = (9 + 1 + 4) / 3.
    expectValue(example, 14.0 / 3);
  }

  @Test
  void the_gradient_is_right_on_a_small_example() {
    double[] residuals = {3, -1, -2};
    // g₀ = (2/3)(3·3 − 1·1 − 2·0) = 16/3
    // g₁ = (2/3)(3·4 − 1·0 − 2·2) = 16/3
    expectGradient(example, residuals, new double[] {16.0 / 3, 16.0 / 3});
  }

  @Override
  protected Loss loss() {
    return new Mse();
  }

  /** On a parabola the central difference is exact, however wide it is. */
  @Property
  void the_gradient_is_the_slope_of_the_value(@ForAll Fit fit) {
    Loss loss = loss();
    double[] slopes = new double[fit.theta().length];
    for (int j = 0; j < slopes.length; j++) {
      slopes[j] =
          loss.value(fit.nudged(j, 0.5), fit.data()) - loss.value(fit.nudged(j, -0.5), fit.data());
    }
    double[] gradient = loss.gradient(fit.theta(), fit.data());
    yours("gradient", gradient).expectToMatch(yours("value's slope", slopes));
    expectNotFlat(loss);
  }
}
