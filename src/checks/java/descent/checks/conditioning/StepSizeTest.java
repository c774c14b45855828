package descent.checks.conditioning;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.conditioning.StepSize;
import descent.core.Dataset;
import java.util.Arrays;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class StepSizeTest extends Checks {
  @Test
  void power_iteration_is_right_after_one_and_after_several_iterations() {
    double[][] x = {{2, 0}, {0, 1}};
    double[] y = {5, 5};
    double[] v = {1, 3};
    // H = [[4, 0], [0, 1]], so Hv = [4, 3], whose length is 5. The new v is [0.8, 0.6].
    // L = 0.8·3.2 + 0.6·0.6 = 2.92
    expectEstimate(new Fit(v, Dataset.of(x, y)), 1, 2.92);
    for (Golden golden : Golden.all("step-size")) {
      expectEstimate(golden.fit(), golden.count("iterations"), golden.number("estimate"));
    }
    // A single row x curves in its own direction alone, by 2x·x.
    Dataset row = Dataset.of(new double[][] {{0.25, 0, 0.5}}, new double[1]);
    expectClose(
        "L after 1 iteration from v = [1, 1, 1], with X = [[0.25, 0, 0.5]]",
        StepSize.largestCurvature(row, new double[] {1, 1, 1}, 1),
        0.625);
  }

  /** The start has a share of the steepest direction, and no bowl curves by more than 1. */
  @Property(tries = 20)
  void the_estimate_rises_towards_L_and_never_passes_it(@ForAll Bowl bowl) {
    double[] start = MathArrays.ebeSubtract(bowl.upTheSteepestWall(), bowl.start());
    double early = StepSize.largestCurvature(bowl.data(), start, 1);
    double late = StepSize.largestCurvature(bowl.data(), start, 1000);
    yours("estimate after 1 iteration", early).expectAtMost(yours("estimate after 1000", late));
    expectAtMost("The estimate, against L", late, 1);
    expectClose("The estimate after 1000 iterations", late, 1, 0.001);
  }

  /** These say what your rate does, and not what it should be: that is for you to find. */
  @Property(tries = 30)
  void descent_converges_just_below_your_limit_and_diverges_just_above(
      @ForAll("curvatures") double largest) {
    double limit = StepSize.stableLimit(largest);
    expectThat(
        shrinking(limit * (1 - 1e-10), largest) < 1,
        "For L = %s your limit is %s, but just below it the error does not shrink.",
        largest,
        limit);
    expectThat(
        shrinking(limit * (1 + 1e-10), largest) > 1,
        "For L = %s your limit is %s, but the error still shrinks above it.",
        largest,
        limit);
  }

  @Property(tries = 30)
  void no_rate_near_your_best_one_is_faster(
      @ForAll("curvatures") double largest, @ForAll @Fraction double share) {
    double smallest = share * largest;
    double rate = StepSize.bestRate(largest, smallest);
    expectThat(
        rate > 0,
        "For L = %s and μ = %s your rate is %s, which is not positive.",
        largest,
        smallest,
        rate);
    for (double factor : new double[] {1 - 1e-10, 1 + 1e-10}) {
      expectThat(
          shrinking(rate, largest, smallest) < shrinking(rate * factor, largest, smallest),
          "For L = %s and μ = %s your rate is %s, but a slightly %s one is faster.",
          largest,
          smallest,
          rate,
          factor < 1 ? "lower" : "higher");
    }
  }

  @Provide
  Arbitrary<Double> curvatures() {
    return rates().map(rate -> 8 * rate);
  }

  private static void expectEstimate(Fit from, int iterations, double expected) {
    from.expectUntouchedBy(
        (start, data) ->
            expectClose(
                about(
                    "L after %s iteration(s) from v = %s, with X = %s",
                    iterations, from.theta(), from.data().x()),
                StepSize.largestCurvature(data, start, iterations),
                expected));
  }

  /** Takes one step from an error of 1 in each direction, and returns the largest that is left. */
  private static double shrinking(double rate, double... curvatures) {
    return Arrays.stream(curvatures)
        .map(curvature -> Math.abs(1 - rate * curvature))
        .max()
        .orElseThrow();
  }
}
