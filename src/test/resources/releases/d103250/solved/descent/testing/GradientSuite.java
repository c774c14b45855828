package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.core.Dataset;
import descent.core.Loss;
import descent.subjects.Given;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/*
 * Test a gradient
 *
 * Given.logCosh() returns a Loss: the mean of log cosh r, where r = x·θ − y.
 * value(theta, data) is right, to 1e-12. Is gradient(theta, data)? Compare:
 *
 *     ∂J/∂θⱼ ≈ (J(θ + heⱼ) − J(θ − heⱼ)) / 2h       eⱼ is 1 at j, 0 elsewhere
 *
 * The estimate is off by about h² from curvature, and 1e-16·J/h from rounding.
 * So h = 1e-5 gives some 8 decimals. A tolerance must be looser than that, and
 * tighter than the mistakes that you want to catch.
 *
 * A @Property runs 100 times, with inputs from generators. @ForAll("theta")
 * takes them from the @Provide method of that name. Build one from these:
 *
 *     Arbitraries.doubles().between(-2, 2)          steps of 0.01
 *     numbers.array(double[].class).ofSize(3)       or double[][], from rows
 *     Combinators.combine(xs, ys).as(Dataset::of)
 *
 * A property sees only what its generators reach. Let coverage guide them.
 */
public final class GradientSuite {
  @Property
  void the_gradient_is_the_slope_of_the_value(
      @ForAll("theta") double[] theta, @ForAll("data") Dataset data) {
    Loss loss = Given.logCosh();
    double[] gradient = loss.gradient(theta, data);
    double h = 1e-5;
    for (int j = 0; j < theta.length; j++) {
      double[] up = theta.clone();
      double[] down = theta.clone();
      up[j] += h;
      down[j] -= h;
      double slope = (loss.value(up, data) - loss.value(down, data)) / (2 * h);
      // The estimate's own error is below 1e-8 here, as J is below 50.
      assertThat(gradient[j]).as("entry %d", j).isCloseTo(slope, within(1e-7));
    }
  }

  @Provide
  Arbitrary<double[]> theta() {
    return Arbitraries.doubles().between(-2, 2).array(double[].class).ofSize(2);
  }

  @Provide
  Arbitrary<Dataset> data() {
    // Three rows of two features: X is not square, and a sum is not a mean.
    Arbitrary<double[][]> x = theta().array(double[][].class).ofSize(3);
    Arbitrary<Double> targets =
        Arbitraries.oneOf(Arbitraries.doubles().between(-2, 2), Arbitraries.of(-40.0, 40.0));
    return Combinators.combine(x, targets.array(double[].class).ofSize(3)).as(Dataset::of);
  }
}
