package descent.checks.modern;

import descent.checks.support.Quadratic;
import descent.core.Objective;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.modern.Clipping;
import java.util.Arrays;
import java.util.Map;

public final class ClippingProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    double limit = fresh ? 1.7 : 2.5;
    return new Readings()
        .number("the value", () -> on(limit, 6, -7).value(new double[] {3, -1}))
        .numbers("a long gradient", () -> on(limit, 6, -7).gradient(new double[2]))
        .numbers("a short gradient", () -> on(limit, 0.6, -0.7).gradient(new double[2]));
  }

  @Override
  public void examine(Examination exam) {
    double[] g = exam.near(new double[] {6.1, -7.3});
    double limit = exam.near(2.3);
    exam.mark(
        "n = √(g₀² + g₁²)\nd₀ = g₀c / n\nd₁ = g₁c / n",
        "d is the clipped gradient, and n the length of g, which is over c.",
        Map.of("g₀", g[0], "g₁", g[1], "c", limit),
        () -> SmallFit.entries("d", on(limit, g).gradient(new double[2])));
    exam.expect(
        () ->
            Arrays.equals(on(limit, 0.5, -0.75).gradient(new double[2]), new double[] {0.5, -0.75}),
        "You change a gradient that is within the limit.");
    exam.expect(
        () -> on(limit, 6, -7).value(new double[] {3, -1}) == 25,
        "Your value is not the inner objective's.");
  }

  private static Objective on(double limit, double... slope) {
    return new Clipping(new Quadratic(new double[2][2], slope), limit);
  }
}
