package descent.checks.curvature;

import descent.checks.support.Rosenbrock;
import descent.curvature.Newton;
import descent.diagnosis.Code;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.util.MathArrays;

public final class NewtonProbe implements Probe.Remarking {
  @Override
  public Readings read(boolean fresh) {
    double damping = fresh ? 0.7 : 2;
    return new Readings()
        .numbers("a direction", () -> Newton.direction(hessian(), new double[] {4, 7}, damping))
        .fact("H is left alone", NewtonProbe::leavesTheHessianAlone)
        .numbers("two steps", () -> afterTwoSteps(damping));
  }

  @Override
  public void examine(Examination exam) {
    exam.judge(
        () ->
            !solves(0)
                ? Optional.of(Finding.fact("With no damping, your d does not solve Hd = g."))
                : solves(2)
                    ? Optional.empty()
                    : Optional.of(
                        Finding.fact(
                            "Your d is right for λ = 0, but does not solve (H + λI)d = g for other λ.")));
    exam.expect(
        NewtonProbe::leavesTheHessianAlone, "Your direction changes H, which is the caller's.");
    exam.expect(
        () -> {
          double[] expected = Rosenbrock.start();
          for (int t = 0; t < 2; t++) {
            expected =
                MathArrays.ebeSubtract(
                    expected,
                    Newton.direction(
                        Rosenbrock.hessian(expected), new Rosenbrock().gradient(expected), 2));
          }
          return MathArrays.distance(afterTwoSteps(2), expected)
              <= 1e-9 * MathArrays.safeNorm(expected);
        },
        "Your minimize does not take your own direction off θ once a step, with H and g from where θ then is.");
  }

  @Override
  public Optional<String> remark(Code code) {
    try {
      Newton.direction(new double[][] {{1e-100, 0}, {0, 1e-100}}, new double[] {4, 7}, 0);
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(
          "Your direction throws for H = 1e-100·I, which is only a very flat bowl. A fixed bound takes it for singular, such as LUDecomposition's own 1e-11. The lesson shows how to lower that.");
    }
  }

  private static double[][] hessian() {
    return new double[][] {{2, 1}, {1, 3}};
  }

  private static boolean solves(double damping) {
    double[] d = Newton.direction(hessian(), new double[] {4, 7}, damping);
    return Math.hypot((2 + damping) * d[0] + d[1] - 4, d[0] + (3 + damping) * d[1] - 7) < 1e-9;
  }

  private static boolean leavesTheHessianAlone() {
    double[][] given = hessian();
    Newton.direction(given, new double[] {4, 7}, 2);
    return Arrays.deepEquals(given, hessian());
  }

  private static double[] afterTwoSteps(double damping) {
    double[] theta = Rosenbrock.start();
    Newton.minimize(theta, new Rosenbrock(), Rosenbrock::hessian, damping, 2);
    return theta;
  }
}
