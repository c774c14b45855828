package descent.checks.losses;

import static descent.checks.support.Yours.yours;

import descent.checks.support.Fit;
import descent.checks.support.LossChecks;
import descent.core.Loss;
import descent.losses.Mse;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MseTest extends LossChecks {
  MseTest() {
    super("mse");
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
