package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import descent.core.Objective;
import descent.core.Vectors;
import descent.subjects.Given;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/*
 * Test a theorem
 *
 * Given.descent(dimension) returns an Optimizer whose rule you are not told, so
 * no example can be worked by hand. It promises only this. If J is convex with
 * curvature at most L, the gradient is not 0, and 0 < η ≤ 1/L, then:
 *
 *     J(θ after one step) < J(θ before)
 *
 * A theorem has conditions, and a test that drops one fails on right code. Make
 * the generators meet them, or reject an input with Assume.that(condition).
 * The Bowl below is convex, and its L is its largest curvature. Its gradient is
 * 0 only at θ = 0. Keep θ well away from 0, or rounding may hide the fall.
 *
 * When a property fails, jqwik shrinks the input: it tries simpler ones for as
 * long as they still fail. To see that, leave a condition out, and save. The
 * smallest input that it finds usually names the condition for you.
 *
 * One parameter's progress can hide that another never moves.
 */
public final class DescentSuite {
  /** Given: J(θ) = Σ cⱼθⱼ²/2. Each curvature cⱼ must be positive. */
  private record Bowl(double[] curvatures) implements Objective {
    @Override
    public double value(double[] theta) {
      return Vectors.dot(theta, gradient(theta)) / 2;
    }

    @Override
    public double[] gradient(double[] theta) {
      return MathArrays.ebeMultiply(curvatures, theta);
    }
  }

  @Property
  void a_step_of_1_over_L_lowers_the_loss(
      @ForAll("curvatures") double[] curvatures, @ForAll("offsets") double offset) {
    // With one parameter off the minimum, no other can lower the loss in its place.
    for (int j = 0; j < curvatures.length; j++) {
      double[] theta = new double[curvatures.length];
      theta[j] = offset;
      Bowl bowl = new Bowl(curvatures);
      double before = bowl.value(theta);

      Given.descent(theta.length).step(theta, bowl, 1 / StatUtils.max(curvatures));

      assertThat(bowl.value(theta)).as("the loss after moving θ[%d]", j).isLessThan(before);
    }
  }

  @Provide
  Arbitrary<double[]> curvatures() {
    return Arbitraries.doubles().between(0.5, 10).array(double[].class).ofMinSize(1).ofMaxSize(5);
  }

  @Provide
  Arbitrary<Double> offsets() {
    return Arbitraries.of(1.0, -1.0, 0.01, -0.01, 30.0, -30.0);
  }
}
