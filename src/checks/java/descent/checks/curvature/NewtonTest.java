package descent.checks.curvature;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Quadratic;
import descent.checks.support.Rosenbrock;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.curvature.Newton;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NewtonTest extends Checks {
  @Test
  void the_direction_solves_the_damped_system() {
    double[][] hessian = {{2, 1}, {1, 3}};
    double[] g = {4, 7};
    // With λ = 0, d solves 2d₀ + d₁ = 4 and d₀ + 3d₁ = 7.
    expectDirection(hessian, g, 0, new double[] {1, 2});
    for (Golden golden : Golden.all("newton")) {
      if (golden.has("hessian")) {
        expectDirection(
            golden.matrix("hessian"),
            golden.vector("gradient"),
            golden.number("damping"),
            golden.vector("direction"));
      }
    }
    double[][] diagonal = {{1, 0, 0}, {0, 2, 0}, {0, 0, 3}};
    expectClose(
        "d for H = [[1, 0, 0], [0, 2, 0], [0, 0, 3]], g = [2, 6, 12] and λ = 1",
        Newton.direction(diagonal, new double[] {2, 6, 12}, 1),
        new double[] {1, 2, 3});
  }

  @Property(tries = 30)
  void one_step_reaches_the_minimum_of_any_quadratic(@ForAll Bowl bowl) {
    double[] theta = bowl.start();
    Newton.minimize(theta, bowl.objective(), at -> StandIns.hessian(bowl.data()).getData(), 0, 1);
    expectClose("θ after one step, against (XᵀX)⁻¹Xᵀy", theta, bowl.minimum());
  }

  @Test
  void follows_rosenbrocks_valley_step_by_step() {
    for (String name : List.of("undamped", "damped")) {
      Golden golden = Golden.of("newton", name);
      double[][] path = golden.matrix("path");
      for (int steps = 1; steps <= path.length; steps++) {
        double[] theta = Rosenbrock.start();
        Newton.minimize(
            theta, new Rosenbrock(), Rosenbrock::hessian, golden.number("damping"), steps);
        expectClose(
            about("%s, from [-1.2, 1] with λ = %s", Runs.thetaAfter(steps), golden.text("damping")),
            theta,
            path[steps - 1],
            1e-8);
      }
    }
  }

  /** On J = (θ₀² − θ₁²)/2, the point 0 is a saddle, and the way down is along θ₁. */
  @Property(tries = 20)
  void it_jumps_to_a_saddle_unless_it_is_damped(@ForAll @Slope double start) {
    Quadratic saddle = Quadratic.along(1, -1);
    double[] undamped = {1, start};
    double[] damped = {1, start};
    Newton.minimize(undamped, saddle, at -> Quadratic.along(1, -1).curvature(), 0, 1);
    Newton.minimize(damped, saddle, at -> Quadratic.along(1, -1).curvature(), 3, 1);
    expectClose("θ after one step with λ = 0", undamped, new double[2]);
    expectClose("θ after one step with λ = 3", damped, new double[] {0.75, 1.5 * start});
  }

  private static void expectDirection(
      double[][] hessian, double[] g, double damping, double[] expected) {
    double[][] givenHessian = Arrays.stream(hessian).map(double[]::clone).toArray(double[][]::new);
    double[] givenG = g.clone();
    expectClose(
        about("d for H = %s, g = %s and λ = %s", hessian, g, damping),
        Newton.direction(givenHessian, givenG, damping),
        expected);
    expectEqual("H after the call", givenHessian, hessian);
    expectEqual("g after the call", givenG, g);
  }
}
