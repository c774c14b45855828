package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Vectors;
import descent.subjects.LogCosh;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

class GradientSuiteTest extends SuiteChecks<Supplier<Loss>> {
  private static final Loss GIVEN = new LogCosh();

  GradientSuiteTest() {
    super(LogCosh.class);
    right(
        "needs no case for a large residual",
        () -> Versions.loss(GradientSuiteTest::softly, GIVEN::gradient));
    right("writes tanh with exp", slope(r -> 1 - 2 / (Math.exp(2 * r) + 1)));
    right(ROUNDS, () -> Versions.nudged(GIVEN));

    wrong("keeps the factor 2 from the MSE's gradient", slope(r -> 2 * Math.tanh(r)));
    wrong("has the gradient of a sum, where the loss is a mean", () -> Versions.summed(GIVEN));
    wrong(
        "reshapes X where it should transpose it",
        () -> Versions.loss(GIVEN::value, GradientSuiteTest::reshaped));
    wrong(
        "has Huber's slope, which only resembles this loss's",
        slope(r -> Math.max(-1, Math.min(1, r))));
    wrong(
        "loses a sign in its guard against overflow",
        slope(r -> Math.abs(r) > 20 ? 1 : Math.tanh(r)));
    wrong(
        "looks tanh up in a table with three decimals",
        slope(r -> Math.rint(1000 * Math.tanh(r)) / 1000));
  }

  private static Supplier<Loss> slope(DoubleUnaryOperator slope) {
    return () -> Versions.withSlope(GIVEN, slope);
  }

  private static double softly(double[] theta, Dataset data) {
    return Arrays.stream(Vectors.residuals(theta, data))
        .map(r -> Math.abs(r) + Math.log1p(Math.exp(-2 * Math.abs(r))) - Math.log(2))
        .average()
        .orElseThrow();
  }

  private static double[] reshaped(double[] theta, Dataset data) {
    double[] flat = Arrays.stream(data.x()).flatMapToDouble(Arrays::stream).toArray();
    double[] slopes = Arrays.stream(Vectors.residuals(theta, data)).map(Math::tanh).toArray();
    int n = data.rows();
    return IntStream.range(0, theta.length)
        .mapToDouble(j -> Vectors.dot(Arrays.copyOfRange(flat, j * n, (j + 1) * n), slopes) / n)
        .toArray();
  }
}
