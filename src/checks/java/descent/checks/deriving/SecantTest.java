package descent.checks.deriving;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.StandIns;
import descent.deriving.Secant;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

class SecantTest extends Checks {
  @Test
  void the_new_guess_turns_the_step_into_the_change_in_gradient() {
    // With one parameter, (1 + C)·2 must be 7.
    expectUpdate(new double[][] {{1}}, new double[] {2}, new double[] {7}, new double[][] {{3.5}});
    // Here C's first column must be [2, 3]. The other is a multiple of it that starts with 3.
    expectUpdate(
        identity(), new double[] {1, 0}, new double[] {3, 3}, new double[][] {{3, 3}, {3, 5.5}});
  }

  @Test
  void agrees_with_scipy() {
    for (Golden golden : Golden.all("secant")) {
      expectUpdate(
          golden.matrix("b"), golden.vector("s"), golden.vector("y"), golden.matrix("next"));
    }
  }

  @Property(tries = 30)
  void the_change_is_symmetric_has_rank_one_and_meets_the_secant_equation(@ForAll @Seed long seed) {
    Random random = random(seed);
    int p = random.nextInt(2, 5);
    RealMatrix b = curvature(p, random);
    RealMatrix h = b.add(curvature(p, random).scalarMultiply(random.nextBoolean() ? 1 : -1));
    double[] s = random.doubles(p, -2, 2).toArray();
    double[][] next = Secant.update(b.getData(), s.clone(), h.operate(s));
    expectEqual("The number of rows in your update", next.length, p);
    RealMatrix c = MatrixUtils.createRealMatrix(next).subtract(b);
    expectClose("(B + C)s, which should be y", b.add(c).operate(s), h.operate(s), 1e-8);
    expectThat(
        c.subtract(c.transpose()).getNorm() < 1e-8,
        "Your C is not symmetric: %s",
        (Object) c.getData());
    expectThat(
        new SingularValueDecomposition(c).getSingularValues()[1] < 1e-8,
        "The rows of your C are not all multiples of one u: %s",
        (Object) c.getData());
  }

  @Test
  void skips_a_change_that_is_not_needed_or_does_not_exist() {
    expectUpdate(identity(), new double[] {1, 2}, new double[] {1, 2}, identity());
    expectUpdate(identity(), new double[] {0, 0}, new double[] {0, 0}, identity());
    // C's first column would be [0, 5]. But if C₀₀ = c·u₀² is 0, so is C₁₀.
    expectUpdate(identity(), new double[] {1, 0}, new double[] {1, 5}, identity());
  }

  /** C's first column is [small, 1] at any scale, so its size is about 1 / small. */
  @Test
  void skips_a_change_only_if_it_is_over_10_to_the_8_times_the_least_that_it_could_be() {
    double[][] zero = new double[2][2];
    for (double step : new double[] {1, 0x1p-60, 0x1p40}) {
      for (double unit : new double[] {1, 0x1p-30, 0x1p30}) {
        double[] s = {step, 0};
        expectUpdate(zero, s, new double[] {7e-9 * step * unit, step * unit}, zero);
        expectUpdate(
            zero,
            s,
            new double[] {-1.25e-8 * step * unit, step * unit},
            new double[][] {{-1.25e-8 * unit, unit}, {unit, -8e7 * unit}});
      }
    }
  }

  @Property(tries = 30)
  void p_steps_recover_the_hessian_of_a_quadratic(@ForAll @Seed long seed) {
    onEverySeed(
        () ->
            expectHessian(
                new double[][] {{2.5, 0.75}, {0.75, 4}}, new double[][] {{1, 0.5}, {-1, 2}}));
    // Here, an update from B = I would be skipped.
    onEverySeed(() -> expectHessian(new double[][] {{1, 0.5}, {0.5, 2}}, identity()));
    Random random = random(seed);
    int p = random.nextInt(1, 6);
    expectHessian(curvature(p, random).getData(), curvature(p, random).getData());
  }

  private static void expectHessian(double[][] h, double[][] steps) {
    double[][] changes =
        Arrays.stream(steps).map(MatrixUtils.createRealMatrix(h)::operate).toArray(double[][]::new);
    expectClose(
        about("H from the steps %s and the changes %s", copyOf(steps), copyOf(changes)),
        Secant.hessian(steps, changes),
        h,
        1e-6);
  }

  private static void expectUpdate(double[][] b, double[] s, double[] y, double[][] expected) {
    double[][] given = copyOf(b);
    double size = MatrixUtils.createRealMatrix(expected).getNorm();
    expectClose(
        about("The update of B = %s, with s = %s and y = %s", b, s, y),
        Secant.update(given, s.clone(), y.clone()),
        expected,
        1e-9 * size);
    expectEqual("The caller's B after the update", given, b);
  }

  /** Returns a symmetric matrix whose curvatures are positive, and within a factor of 4. */
  private static RealMatrix curvature(int p, Random random) {
    return StandIns.hessian(new Bowl(p, random.nextLong()).data())
        .scalarMultiply(random.nextDouble(0.5, 5));
  }

  private static double[][] identity() {
    return new double[][] {{1, 0}, {0, 1}};
  }

  private static double[][] copyOf(double[][] matrix) {
    return MatrixUtils.createRealMatrix(matrix).getData();
  }
}
