package descent.checks.conditioning;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Expect;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.StandIns;
import descent.conditioning.StepSize;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Map;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

public final class StepSizeProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Fit fit = Golden.of("step-size", "several").fit().varied(fresh);
    double largest = fresh ? 7.3 : 3.1;
    return new Readings()
        .number("power iteration", () -> StepSize.largestCurvature(fit.data(), fit.theta(), 2))
        .number("the limit", () -> StepSize.stableLimit(largest))
        .number("the best rate", () -> StepSize.bestRate(largest, 0.7));
  }

  @Override
  public void examine(Examination exam) {
    double largest = exam.near(7.3);
    double smallest = exam.near(1.9);
    Map<String, Double> known = Map.of("L", largest, "μ", smallest);
    exam.mark(
        "limit = 2 / L",
        "Descent does not begin to diverge there.",
        known,
        () -> Map.of("limit", StepSize.stableLimit(largest)));
    exam.mark(
        "best = 2 / (L + μ)",
        "Another rate is faster.",
        known,
        () -> Map.of("best", StepSize.bestRate(largest, smallest)));
    SmallFit fit = SmallFit.of(exam);
    exam.expect(
        () -> {
          RealMatrix h = StandIns.hessian(fit.data());
          RealVector v = new ArrayRealVector(h.operate(h.operate(fit.theta()))).unitVector();
          return Expect.holds(
              () ->
                  expectClose(
                      "L",
                      StepSize.largestCurvature(fit.data(), fit.theta(), 2),
                      v.dotProduct(h.operate(v))));
        },
        "Your estimate after two iterations is not v·Hv for a v of length 1 along H(H start).");
    exam.expect(
        () -> fit.isLeftAloneBy((start, data) -> StepSize.largestCurvature(data, start, 2), false),
        "Your code changes the start or the rows, which are the caller's.");
  }
}
