package descent.checks.conditioning;

import static descent.checks.conditioning.StandardizeTest.tiny;

import descent.checks.support.LossProbe;
import descent.conditioning.Standardize;
import descent.core.Dataset;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Arrays;
import java.util.Map;

public final class StandardizeProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    double[] theta = {fresh ? 0.7 : 2, -1.3, 0.4};
    return new Readings()
        .numbers(
            "scaled rows", () -> Standardize.scale(rows(3.5, 8), rows(fresh ? 2 : 1, 6)).x()[0])
        .numbers("a constant column", () -> Standardize.scale(constant(), constant()).x()[0])
        .numbers("a tiny column", () -> Standardize.scale(tiny(), tiny()).x()[0])
        .fact("the rows are left alone", StandardizeProbe::leavesTheRowsAlone)
        .numbers("original weights", () -> Standardize.original(theta, rows(1, 6)));
  }

  @Override
  public void examine(Examination exam) {
    double[] x = exam.near(new double[] {2.3, -0.8, 5.4});
    double other = exam.near(7.1);
    double[] theta = exam.near(new double[] {1.7, -0.6});
    Dataset training = Dataset.of(new double[][] {{x[0], 1}, {x[1], 1}, {x[2], 1}}, new double[3]);
    Map<String, Double> known = SmallFit.entries("x", x);
    known.putAll(Map.of("N", 3.0, "u", other, "θ₀", theta[0], "θ₁", theta[1]));
    String figures =
        "μ = " + SmallFit.sum("xᵢ") + " / N\nσ = √(" + SmallFit.sum("(xᵢ − μ)²") + " / N)\n";
    exam.expect(
        () -> Standardize.scale(rows(1, 6), rows(1, 6)).x()[0][2] == 1,
        "Your scale changes the intercept's ones.");
    exam.expect(
        () -> Math.abs(Standardize.scale(constant(), constant()).x()[0][0]) < 1e-9,
        "Your scale does not turn a constant column into zeros.");
    exam.expect(StandardizeProbe::leavesTheRowsAlone, LossProbe.CHANGES_INPUTS);
    exam.mark(
        figures + "z = (u − μ) / σ",
        "That is for the value u, and a training column of three.",
        known,
        () ->
            Map.of(
                "z",
                Standardize.scale(Dataset.of(new double[][] {{other, 1}}, new double[1]), training)
                    .x()[0][0]));
    exam.mark(
        figures + "w₀ = θ₀ / σ\nw₁ = θ₁ − w₀μ",
        "That is for one feature and the intercept.",
        known,
        () -> SmallFit.entries("w", Standardize.original(theta.clone(), training)));
  }

  private static boolean leavesTheRowsAlone() {
    Dataset rows = rows(1, 6);
    Standardize.scale(rows, rows(2, 5));
    return Arrays.deepEquals(rows.x(), rows(1, 6).x());
  }

  private static Dataset rows(double first, double second) {
    return Dataset.of(new double[][] {{first, second, 1}, {4, -2, 1}, {-3, 11, 1}}, new double[3]);
  }

  private static Dataset constant() {
    return Dataset.of(new double[][] {{0.1, 1}, {0.1, 1}, {0.1, 1}}, new double[3]);
  }
}
