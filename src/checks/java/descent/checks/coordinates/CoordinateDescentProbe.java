package descent.checks.coordinates;

import descent.checks.support.Fit;
import descent.checks.support.SweepProbe;
import descent.coordinates.CoordinateDescent;
import descent.diagnosis.Code;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Map;
import java.util.Optional;

public final class CoordinateDescentProbe extends SweepProbe implements Probe.Remarking {
  @Override
  public Readings read(boolean fresh) {
    Fit fit = fit(fresh);
    return new Readings()
        .numbers(
            "gradient sweeps",
            () -> fit.movedBy((theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.07)))
        .numbers(
            "exact sweeps",
            () -> fit.movedBy((theta, data) -> CoordinateDescent.exactSweep(theta, data)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> CoordinateDescent.exactSweep(theta, data)));
  }

  @Override
  public void examine(Examination exam) {
    double rate = exam.near(0.07);
    String move = "\nθⱼ ← θⱼ + δ";
    String gradient = "δ = −2η" + SmallFit.sum("xᵢⱼrᵢ") + " / N" + move;
    examineSweep(
        exam,
        Map.of("η", rate),
        gradient,
        gradient,
        (theta, data) -> CoordinateDescent.gradientSweep(theta, data, rate));
    String exact = "δ = −" + SmallFit.sum("xᵢⱼrᵢ") + " / " + SmallFit.sum("xᵢⱼ²") + move;
    examineSweep(exam, Map.of(), exact, exact, CoordinateDescent::exactSweep);
  }

  @Override
  public Optional<String> remark(Code code) {
    return remarkOnCost(CoordinateDescent::exactSweep)
        .or(
            () ->
                remarkOnCost((theta, data) -> CoordinateDescent.gradientSweep(theta, data, 0.01)));
  }
}
