package descent.checks.coordinates;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Numbers;
import descent.checks.support.SweepChecks;
import descent.coordinates.Lasso;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;

class LassoTest extends SweepChecks {
  @Test
  void the_soft_threshold_shrinks_towards_zero_and_stops_there() {
    // 5 and −5 come 2 nearer to 0. The others are within 2 of it, and so end there.
    double[] shrunk =
        DoubleStream.of(5, -5, 1.5, -2, 0).map(z -> Lasso.softThreshold(z, 2)).toArray();
    expectClose("S(z, 2) for z = 5, -5, 1.5, -2, 0", shrunk, new double[] {3, -3, 0, 0, 0});
    double[] whole = DoubleStream.of(5, -0.5, 0).map(z -> Lasso.softThreshold(z, 0)).toArray();
    expectClose("S(z, 0) for z = 5, -0.5, 0", whole, new double[] {5, -0.5, 0});
  }

  @Test
  void a_sweep_takes_each_coordinate_to_its_minimum() {
    expectSweeps(
        Golden.all("lasso"),
        "swept",
        (theta, data, with) -> Lasso.fit(theta, data, with.number("alpha"), 1));
    expectRepeatedRowsToChangeNothing((theta, data) -> Lasso.fit(theta, data, 0.1, 1));
    for (double alpha : new double[] {0.25, 0, 1}) {
      expectEmptyColumnsToGetZero(
          "α = " + Numbers.show(alpha),
          z -> z - Math.signum(z) * alpha,
          (theta, data, sweeps) -> Lasso.fit(theta, data, alpha, sweeps));
    }
  }

  @Test
  void agrees_with_scikit_learn_on_unscaled_correlated_and_wide_data() {
    for (String name :
        List.of("unscaled columns", "correlated columns", "more columns than rows")) {
      Golden golden = Golden.of("lasso", name);
      double[] theta = new double[golden.data().columns()];
      Lasso.fit(theta, golden.data(), golden.number("alpha"), 2000);
      explained(
          () ->
              expectClose(
                  "θ after 2000 sweeps, with " + name, theta, golden.vector("fitted"), 1e-8),
          LassoTest::expectAFewSweeps);
    }
    expectAFewSweeps();
  }

  @Property(tries = 30)
  void the_fit_meets_the_optimality_conditions(
      @ForAll("regressions") Fit fit, @ForAll @Fraction double alpha) {
    double[] theta = fit.theta();
    Lasso.fit(theta, fit.data(), alpha, 100);
    expectOptimal(theta, fit, alpha, 0);
  }

  /** α_max is the strongest pull on any weight while they are all 0. */
  @Property(tries = 30)
  void every_weight_is_exactly_zero_above_alpha_max_and_not_below(@ForAll("regressions") Fit fit) {
    double[] onlyIntercept = fit.nudged(fit.theta().length - 1, StatUtils.mean(fit.data().y()));
    double alphaMax = new ArrayRealVector(pull(onlyIntercept, fit)).getLInfNorm();
    double[] theta = fit.nudged(0, 3);
    Lasso.fit(theta, fit.data(), alphaMax * 1.01 + 1e-9, 100);
    expectClose("θ just above α_max", theta, onlyIntercept);
    expectClose("The sum of the weights' sizes there", sizeOfWeights(theta), 0, 0);
    Lasso.fit(theta, fit.data(), alphaMax / 2, 100);
    expectThat(alphaMax < 1e-9 || sizeOfWeights(theta) > 0, "Below α_max, a weight should appear.");
  }

  private static void expectAFewSweeps() {
    Fit fit = Golden.of("lasso", "worked").fit();
    expectSweepsToAddUp(fit, (theta, sweeps) -> Lasso.fit(theta, fit.data(), 0.1, sweeps));
  }

  private static double sizeOfWeights(double[] theta) {
    return new ArrayRealVector(theta, 0, theta.length - 1).getL1Norm();
  }
}
