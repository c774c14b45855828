package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Dataset;
import descent.core.Vectors;
import descent.subjects.SteepestFit;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.util.MathArrays;

class ClosedFormSuiteTest extends SuiteChecks<Supplier<Function<Dataset, double[]>>> {
  private static final SteepestFit GIVEN = new SteepestFit();
  private static final int ENOUGH = 100_000;

  ClosedFormSuiteTest() {
    super(SteepestFit.class);
    right("stops a little sooner", () -> data -> descend(data, 5e-14, ENOUGH, 0));
    right(ROUNDS, () -> data -> Versions.nudged(GIVEN.apply(data)));

    wrong(
        "counts the first row twice",
        () ->
            data ->
                GIVEN.apply(
                    data.select(
                        IntStream.rangeClosed(0, data.rows())
                            .map(i -> i % data.rows())
                            .toArray())));
    wrong("has a little weight decay left in it", () -> data -> descend(data, 1e-14, ENOUGH, 1e-4));
    wrong("always stops after 20 steps", () -> data -> descend(data, 1e-14, 20, 0));
    wrong(
        "stops as soon as the gradient looks small", () -> data -> descend(data, 1e-6, ENOUGH, 0));
    wrong(
        "keeps θ in floats",
        () -> data -> Arrays.stream(GIVEN.apply(data)).map(entry -> (float) entry).toArray());
  }

  private static double[] descend(Dataset data, double tolerance, int steps, double decay) {
    RealMatrix x = MatrixUtils.createRealMatrix(data.x());
    RealMatrix curvature = x.transpose().multiply(x);
    double[] theta = new double[data.columns()];
    double[] downhill = x.preMultiply(data.y());
    double flat = tolerance * MathArrays.safeNorm(downhill);
    for (int step = 0; step < steps && MathArrays.safeNorm(downhill) > flat; step++) {
      double[] bend =
          MathArrays.ebeAdd(curvature.operate(downhill), MathArrays.scale(decay, downhill));
      double rate = Vectors.dot(downhill, downhill) / Vectors.dot(downhill, bend);
      theta = MathArrays.ebeAdd(theta, MathArrays.scale(rate, downhill));
      downhill = MathArrays.ebeSubtract(downhill, MathArrays.scale(rate, bend));
    }
    return theta;
  }
}
