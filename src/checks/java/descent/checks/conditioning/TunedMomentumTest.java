package descent.checks.conditioning;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Quadratic;
import descent.conditioning.TunedMomentum;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TunedMomentumTest extends Checks {
  @Test
  void the_momentum_is_right() {
    for (Golden golden : Golden.all("tuned-momentum")) {
      expectClose(
          "γ for " + curvatures(golden),
          TunedMomentum.momentum(golden.number("L"), golden.number("mu")),
          golden.number("gamma"));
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
