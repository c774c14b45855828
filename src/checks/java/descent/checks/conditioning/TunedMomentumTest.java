package descent.checks.conditioning;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Checks;
import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Quadratic;
import descent.conditioning.TunedMomentum;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TunedMomentumTest extends Checks {
  /** With L = 9μ the steps are the same, however flat or steep the loss is. */
  private static final double[] UNITS = {0x1p-20, 0x1p20};

  @Test
  void the_momentum_is_right() {
    // κ = 9/1 and √κ = 3, so γ = ((3 − 1) / (3 + 1))² = 0.25.
    expectClose("γ for L = 9 and μ = 1", TunedMomentum.momentum(9, 1), 0.25);
    for (Golden golden : Golden.others("tuned-momentum")) {
      expectClose(
          "γ for " + curvatures(golden),
          TunedMomentum.momentum(golden.number("L"), golden.number("mu")),
          golden.number("gamma"));
    }
    for (double mu : UNITS) {
      expectClose(
          about("γ for L = %s and μ = %s", 9 * mu, mu), TunedMomentum.momentum(9 * mu, mu), 0.25);
    }
  }

  @Test
  void the_rate_is_right() {
    for (Golden golden : Golden.all("tuned-momentum")) {
      expectClose(
          "η for " + curvatures(golden),
          TunedMomentum.rate(golden.number("L"), golden.number("mu")),
          golden.number("eta"));
    }
    for (double mu : UNITS) {
      expectClose(
          about("η for L = %s and μ = %s", 9 * mu, mu),
          TunedMomentum.rate(9 * mu, mu),
          0.25 / mu,
          Expect.TOLERANCE / mu);
    }
  }

  @Test
  void the_steps_are_those_of_PyTorch_with_these_settings() {
    for (Golden golden : Golden.all("tuned-momentum")) {
      double[] theta = golden.vector("start");
      TunedMomentum.minimize(
          theta,
          new Quadratic(golden.matrix("curvature"), new double[2]),
          golden.number("L"),
          golden.number("mu"),
          golden.count("steps"));
      expectClose(
          about(
              "θ after %s step(s) from %s, for %s",
              golden.count("steps"), golden.vector("start"), curvatures(golden)),
          theta,
          golden.vector("theta"));
    }
    for (double mu : UNITS) {
      double[] theta = {1, 1};
      TunedMomentum.minimize(theta, Quadratic.along(9 * mu, mu), 9 * mu, mu, 2);
      expectClose(
          about(
              "θ after 2 steps from [1, 1], where θ₀ curves by L = %s and θ₁ by μ = %s",
              9 * mu, mu),
          theta,
          new double[] {1, 0.5});
    }
  }

  /** After t steps the error is at most (1 + 2t)√γᵗ. In as many, descent cannot even halve it. */
  @Property(tries = 10)
  void it_takes_about_the_root_of_kappa_steps(
      @ForAll @Rate double size, @ForAll @Fraction double between) {
    double smallest = size / 10;
    double largest = 10_000 * smallest;
    double[] theta = {1, 1, 1};
    TunedMomentum.minimize(
        theta, Quadratic.along(smallest, between * largest, largest), largest, smallest, 1500);
    expectClose(
        "θ after 15√κ steps, at κ = 10,000",
        theta,
        new double[3],
        3001 * Math.pow(99.0 / 101, 1500));
  }

  private static String curvatures(Golden golden) {
    return "L = " + golden.text("L") + " and μ = " + golden.text("mu");
  }
}
