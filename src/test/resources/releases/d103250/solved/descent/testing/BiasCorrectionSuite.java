package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.core.Objective;
import descent.core.Optimizer;
import descent.subjects.Given;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

/*
 * Test the bias correction
 *
 * Given.adam(dimension, beta1, beta2, epsilon) returns an Optimizer. Copying
 * its rule into a test would copy your misreadings too. Test what the rule is
 * for instead. Adam's running means start at 0, and the corrections remove that
 * bias. So if the gradient is always g, then m̂ = g and v̂ = g² at every step:
 *
 *     θ falls by ηg / (|g| + ε)       at every step, for any β₁ and β₂
 *
 * Right versions keep to that within 1e-10, for betas from 0 to 0.999, and θ
 * and η up to 10 in size.
 *
 * An annotation can be a generator too, and needs no @Provide method:
 *
 *     @ForAll @DoubleRange(min = 0, max = 0.99) double beta1
 *
 * Mind how you compare. `if (error > 1e-10) fail()` lets NaN through, since NaN
 * is greater than nothing. isCloseTo does not.
 */
public final class BiasCorrectionSuite {
  /** Given: J(θ) = gθ, whose gradient is g everywhere. */
  private record Slope(double g) implements Objective {
    @Override
    public double value(double[] theta) {
      return g * theta[0];
    }

    @Override
    public double[] gradient(double[] theta) {
      return new double[] {g};
    }
  }

  @Property
  void on_a_constant_slope_every_step_is_the_same(
      @ForAll @DoubleRange(min = 0, max = 0.99) double beta1,
      @ForAll @DoubleRange(min = 0, max = 0.99) double beta2,
      @ForAll @DoubleRange(min = -5, max = 5) double g) {
    double rate = 0.1;
    double epsilon = 1e-8;
    Optimizer adam = Given.adam(1, beta1, beta2, epsilon);
    double[] theta = {0};
    for (int t = 1; t <= 5; t++) {
      double before = theta[0];
      adam.step(theta, new Slope(g), rate);
      assertThat(before - theta[0])
          .as("step %d", t)
          .isCloseTo(rate * g / (Math.abs(g) + epsilon), within(1e-10));
    }
  }
}
