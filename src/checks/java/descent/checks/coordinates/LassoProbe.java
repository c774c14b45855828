package descent.checks.coordinates;

import descent.checks.support.Fit;
import descent.checks.support.SweepProbe;
import descent.coordinates.Lasso;
import descent.diagnosis.Code;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;

public final class LassoProbe extends SweepProbe implements Probe.Remarking {
  @Override
  public Readings read(boolean fresh) {
    Fit fit = fit(fresh);
    return new Readings()
        .numbers(
            "thresholds",
            () -> DoubleStream.of(3, -4, 0.5, -0.2).map(z -> Lasso.softThreshold(z, 0.7)).toArray())
        .numbers("fits", () -> fit.movedBy((theta, data) -> Lasso.fit(theta, data, 0.4, 2)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> Lasso.fit(theta, data, 0.4, 1)));
  }

  @Override
  public void examine(Examination exam) {
    double alpha = exam.near(0.4);
    for (double z : exam.near(new double[] {-3.1, 2.7})) {
      exam.mark(
          z > 0 ? "S = z − α" : "S = z + α",
          "That is for z " + (z > 0 ? "above α." : "below −α."),
          Map.of("z", z, "α", alpha),
          () -> Map.of("S", Lasso.softThreshold(z, alpha)));
    }
    exam.expect(
        () -> Lasso.softThreshold(0.1, alpha) == 0 && Lasso.softThreshold(-0.2, alpha) == 0,
        "Your soft threshold is not 0 when |z| is below α.");
    examineSweep(
        exam,
        Map.of("α", alpha),
        curvatureAndPull() + "S = sign(z)max(abs(z) − α, 0)\nnew = S / c\nδ = new − θⱼ\nθⱼ ← new",
        curvatureAndPull() + "θⱼ ← z / c",
        (theta, data) -> Lasso.fit(theta, data, alpha, 1));
    examineRepeats(
        exam,
        SmallFit.of(exam),
        (start, sweeps) -> start.movedBy((theta, data) -> Lasso.fit(theta, data, alpha, sweeps)));
  }

  @Override
  public Optional<String> remark(Code code) {
    return remarkOnCost((theta, data) -> Lasso.fit(theta, data, 0.01, 1));
  }
}
