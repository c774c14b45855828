package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import descent.core.Dataset;
import descent.core.Loss;
import descent.subjects.Given;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;

/*
 * Test at a kink
 *
 * Given.quantileLoss(tau), for 0 < τ < 1, returns a Loss. With r = x·θ − y, it
 * is the mean of (1 − τ)r where r > 0, and of −τr elsewhere. Its value is
 * right, to 1e-12. At r = 0 it has a kink, so finite differences cannot judge
 * its gradient g, and right versions return different slopes there. All that is
 * promised is that the line through θ with slope g stays under the loss:
 *
 *     J(z) ≥ J(θ) + g·(z − θ)       for every z
 *
 * The two sides are often equal, so leave room for rounding. Beware that
 * AssertJ sorts NaN above every number: it passes isGreaterThan.
 *
 * Mistakes gather at the kink, but random doubles almost never give r = 0. Aim
 * your generators there. Small whole numbers are exact, and often collide:
 *
 *     Arbitraries.integers().between(-1, 1).map(n -> (double) n)
 *
 * @Property(tries = 500) makes a rare input more likely still.
 */
public final class SubgradientSuite {
  @Property(tries = 200)
  void the_tangent_stays_under_the_loss(
      @ForAll @DoubleRange(min = 0.1, max = 0.9) double tau,
      @ForAll("theta") double[] theta,
      @ForAll("data") Dataset data) {
    Loss loss = Given.quantileLoss(tau);
    double[] g = loss.gradient(theta, data);
    for (int j = 0; j < theta.length; j++) {
      // A short move crosses no other kink, whose slack could hide a wrong slope.
      for (double move : new double[] {-0.25, 0.25}) {
        double[] z = theta.clone();
        z[j] += move;
        double tangent = loss.value(theta, data) + g[j] * move;
        assertThat(loss.value(z, data) - tangent).as("the gap").isNotNaN().isGreaterThan(-1e-9);
      }
    }
  }

  @Provide
  Arbitrary<double[]> theta() {
    // With only these three numbers, about a third of all residuals are exactly 0.
    return Arbitraries.of(0.0, 1.0, -1.0).array(double[].class).ofSize(2);
  }

  @Provide
  Arbitrary<Dataset> data() {
    return Combinators.combine(theta().array(double[][].class).ofSize(2), theta()).as(Dataset::of);
  }
}
