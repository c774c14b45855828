package descent.checks.curvature;

import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.curvature.ConjugateGradient;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.util.MathArrays;

public final class ConjugateGradientProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    double[] b = {fresh ? -0.7 : 1, -2, 0.5, 3};
    return new Readings()
        .numbers("three steps", () -> solve(b.clone(), 3))
        .numbers(
            "a tiny b", () -> MathArrays.scale(0x1p505, solve(MathArrays.scale(0x1p-505, b), 1)))
        .fact("goes on past p steps", () -> Expect.holds(ConjugateGradientTest::expectToGoOnPastP))
        .fact("b = 0 is solved", ConjugateGradientProbe::stops)
        .fact("b is left alone", ConjugateGradientProbe::leavesBAlone)
        .fact("one product a step", ConjugateGradientProbe::isThrifty);
  }

  @Override
  public void examine(Examination exam) {
    Golden golden = Golden.of("conjugate-gradient", "larger");
    IntPredicate right =
        steps ->
            MathArrays.distance(solve(golden.vector("b"), steps), golden.matrix("path")[steps - 1])
                < 1e-9;
    exam.expect(
        () -> right.test(1),
        "Your first step is wrong already. It uses only α and the update of θ.");
    exam.expect(
        () -> !right.test(1) || (right.test(2) && right.test(3)),
        "Your first step is right, and a later one wrong. Look at the updates of r and d, and at β.");
    exam.expect(ConjugateGradientProbe::stops, "You do not stop when r is 0.");
    exam.expect(ConjugateGradientProbe::leavesBAlone, "You change b, which is the caller's.");
    exam.expect(ConjugateGradientProbe::isThrifty, "You multiply by A more than once in a step.");
  }

  private static double[] solve(double[] b, int steps) {
    return ConjugateGradient.solve(
        MatrixUtils.createRealMatrix(Golden.of("conjugate-gradient", "larger").matrix("a"))
            ::operate,
        b,
        steps);
  }

  private static boolean stops() {
    return !Double.isNaN(solve(new double[4], 2)[0]);
  }

  private static boolean leavesBAlone() {
    double[] b = {1, 2, 3, 4};
    solve(b, 1);
    return b[0] == 1;
  }

  private static boolean isThrifty() {
    AtomicInteger products = new AtomicInteger();
    ConjugateGradient.solve(
        d -> {
          products.incrementAndGet();
          return new double[] {d[0], 3 * d[1]};
        },
        new double[] {2, 2},
        1);
    return products.get() <= 1;
  }
}
