package descent.checks.losses;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.losses.NumericalGradient;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NumericalGradientTest extends Checks {

  @Test
  void forward_differences_of_a_cubic() {
    // J = θ₀³ + θ₀θ₁² is 5 at [1, 2], 9.375 at [1.5, 2] and 7.25 at [1, 2.5].
    // So g = [(9.375 − 5) / 0.5, (7.25 − 5) / 0.5].
    expectSlopes(
        "forward", NumericalGradient::forward, new double[] {1, 2}, 0.5, new double[] {8.75, 4.5});
    expectFineSteps("forward", NumericalGradient::forward);
    expectWideSteps("forward", NumericalGradient::forward, 13, 4, 49, 4);
  }

  @Test
  void central_differences_of_a_cubic() {
    // The same J is 2.125 at [0.5, 2] and 3.25 at [1, 1.5].
    // So g = [(9.375 − 2.125) / 1, (7.25 − 3.25) / 1].
    expectSlopes(
        "central", NumericalGradient::central, new double[] {1, 2}, 0.5, new double[] {7.25, 4});
    expectFineSteps("central", NumericalGradient::central);
    expectWideSteps("central", NumericalGradient::central, 7, 16, 31, 4);
  }

  /** For J = θ², the true slope is 2θ. */
  @Property
  void the_forward_error_is_proportional_to_h(
      @ForAll @Slope double theta, @ForAll @Fraction double h) {
    double slope = NumericalGradient.forward(at -> at[0] * at[0], new double[] {theta}, h)[0];
    expectClose("The error on J = θ²", slope - 2 * theta, h);
  }

  /** For J = θ³, the true slope is 3θ². */
  @Property
  void the_central_error_is_proportional_to_h_squared(
      @ForAll @Slope double theta, @ForAll @Fraction double h) {
    double slope = NumericalGradient.central(at -> Math.pow(at[0], 3), new double[] {theta}, h)[0];
    expectClose("The error on J = θ³", slope - 3 * theta * theta, h * h);
  }

  @Property(tries = 50)
  void both_find_the_gradient_of_the_MSE_and_leave_theta_exactly_as_it_was(@ForAll Bowl bowl) {
    double[] theta = bowl.start();
    double[] gradient = bowl.objective().gradient(theta);
    // The curvature is at most 1, so the forward error is at most h/2.
    double[] forward = NumericalGradient.forward(bowl.objective()::value, theta, 0.7);
    expectEqual("θ after forward", theta, bowl.start());
    expectClose("forward, with h = 0.7", forward, gradient, 0.36);
    double[] central = NumericalGradient.central(bowl.objective()::value, theta, 0.7);
    expectEqual("θ after central", theta, bowl.start());
    expectClose("central, with h = 0.7", central, gradient);
  }

  private static void expectSlopes(
      String name, Differences method, double[] theta, double h, double[] expected) {
    List<double[]> asked = new ArrayList<>();
    ToDoubleFunction<double[]> cubic =
        at -> {
          asked.add(at.clone());
          return at[0] * at[0] * at[0] + at[0] * at[1] * at[1];
        };
    double[] slopes = method.of(cubic, theta.clone(), h);
    expectClose(
        about(
            "%s for J = θ₀³ + θ₀θ₁² at θ = %s, with h = %s.\nYou asked for J at %s",
            name, theta, h, asked.toArray()),
        slopes,
        expected);
  }

  private static void expectFineSteps(String name, Differences method) {
    Golden golden = Golden.of("numerical-gradient", "fine");
    expectSlopes(name, method, golden.vector("theta"), golden.number("h"), golden.vector(name));
  }

  private static void expectWideSteps(String name, Differences method, double... expected) {
    expectClose(
        name + " for J = Σθⱼ³ at θ = [1, -2, 3, 0], with h = 2",
        method.of(at -> Arrays.stream(at).map(x -> x * x * x).sum(), new double[] {1, -2, 3, 0}, 2),
        expected);
  }

  private interface Differences {
    double[] of(ToDoubleFunction<double[]> loss, double[] theta, double h);
  }
}
