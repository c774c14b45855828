package descent.checks.modern;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Expect;
import descent.checks.support.Golden;
import descent.checks.support.Quadratic;
import descent.core.Optimizer;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.modern.Muon;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

public final class MuonProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return new Readings()
        .numbers(
            "a wide matrix",
            () ->
                MathArrays.concatenate(
                    Muon.orthogonalize(
                        Golden.of("muon", fresh ? "tall" : "wide").matrix("matrix"))))
        .numbers("a zero matrix", () -> Muon.orthogonalize(new double[1][2])[0])
        .numbers("two steps", () -> afterTwoSteps(new Muon(3, 2, fresh ? 0.6 : 0.8)));
  }

  @Override
  public void examine(Examination exam) {
    Golden wide = Golden.of("muon", "wide");
    exam.judge(
        () -> {
          if (!Expect.holds(
              () ->
                  expectClose(
                      "X",
                      Muon.orthogonalize(wide.matrix("matrix"))[1],
                      wide.matrix("orthogonalized")[1]))) {
            return Optional.of(
                Finding.fact("Your orthogonalize does not give the lesson's result."));
          }
          return Muon.orthogonalize(new double[1][2])[0][0] == 0
              ? Optional.empty()
              : Optional.of(
                  Finding.fact("Your orthogonalize does not leave a matrix of zeros as it is."));
        });
    exam.expect(
        () -> {
          double[][] first = Muon.orthogonalize(asMatrix(MathArrays.scale(0.75, slopes(1))));
          double[][] second =
              Muon.orthogonalize(
                  asMatrix(
                      MathArrays.ebeAdd(
                          MathArrays.scale(0.125, slopes(1)), MathArrays.scale(0.75, slopes(2)))));
          double[] expected =
              MathArrays.scale(
                  -0.1 * Math.sqrt(1.5),
                  MathArrays.ebeAdd(MathArrays.concatenate(first), MathArrays.concatenate(second)));
          return !Double.isFinite(expected[0])
              || Expect.holds(() -> expectClose("θ", afterTwoSteps(new Muon(3, 2, 0.5)), expected));
        },
        "Even given your own orthogonalize, your step does not follow the lesson's three lines.");
  }

  private static double[] slopes(int step) {
    return Golden.of("muon", "tall run").matrix("slopes")[step - 1];
  }

  private static double[][] asMatrix(double[] entries) {
    return IntStream.range(0, 3)
        .mapToObj(i -> Arrays.copyOfRange(entries, 2 * i, 2 * i + 2))
        .toArray(double[][]::new);
  }

  private static double[] afterTwoSteps(Optimizer muon) {
    double[] theta = new double[6];
    IntStream.of(1, 2)
        .forEach(step -> muon.step(theta, new Quadratic(new double[6][6], slopes(step)), 0.1));
    return theta;
  }
}
