package descent.checks.extra;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.core.Dataset;
import descent.core.Loss;
import descent.extra.MyLoss;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Any JUnit 5 or jqwik class will do. Checks adds inputs, such as "fits". Put the simplest first. */
class MyLossTest extends Checks {
  private final Loss loss = new MyLoss();
  private final Dataset data = Dataset.of(new double[][] { {1}, {2} }, new double[] {0, 4});

  @Test
  void the_value_is_right_on_a_small_example() {
    expectClose("The loss for residuals of 1 and −2", loss.value(new double[] {1}, data), 8.5);
  }

  @Test
  void the_gradient_is_right_on_a_small_example() {
    expectClose("The gradient at θ = 1", loss.gradient(new double[] {1}, data)[0], -30);
  }

  @Property
  void the_gradient_is_the_slope_of_the_value(@ForAll("fits") Fit fit) {
    double[] gradient = loss.gradient(fit.theta(), fit.data());
    for (int j = 0; j < fit.theta().length; j++) {
      double above = loss.value(fit.nudged(j, 1e-5), fit.data());
      double below = loss.value(fit.nudged(j, -1e-5), fit.data());
      double slope = (above - below) / 2e-5;
      expectClose("Entry " + j, gradient[j], slope, 1e-5 * (1 + Math.abs(above)));
    }
  }
}
