package descent.checks.conditioning;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Expect;
import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.checks.support.Sutskever;
import descent.conditioning.TunedMomentum;
import descent.core.Optimizer;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.Map;

public final class TunedMomentumProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    double largest = fresh ? 7.3 : 11;
    return new Readings()
        .number("the momentum", () -> TunedMomentum.momentum(largest, 0.7))
        .number("the rate", () -> TunedMomentum.rate(largest, 0.7))
        .numbers("three steps", () -> afterThreeSteps(largest));
  }

  @Override
  public void examine(Examination exam) {
    double largest = exam.near(7.3);
    double smallest = exam.near(1.9);
    Map<String, Double> known = Map.of("L", largest, "μ", smallest);
    exam.mark(
        "κ = L / μ\nγ = ((√κ − 1) / (√κ + 1))²",
        "",
        known,
        () -> Map.of("γ", TunedMomentum.momentum(largest, smallest)));
    exam.mark(
        "η = 4 / (√L + √μ)²", "", known, () -> Map.of("η", TunedMomentum.rate(largest, smallest)));
    exam.expect(
        () -> {
          Optimizer momentum = Sutskever.momentum(2, TunedMomentum.momentum(largest, 0.7));
          double rate = TunedMomentum.rate(largest, 0.7);
          double[] expected =
              Runs.last(
                  Runs.walk(
                      new double[] {4, 1},
                      3,
                      theta -> momentum.step(theta, Quadratic.along(1, 5), rate)));
          return !Double.isFinite(expected[0])
              || Expect.holds(() -> expectClose("θ", afterThreeSteps(largest), expected));
        },
        "Your minimize does not take the steps of momentum with your own γ and η.");
  }

  private static double[] afterThreeSteps(double largest) {
    double[] theta = {4, 1};
    TunedMomentum.minimize(theta, Quadratic.along(1, 5), largest, 0.7, 3);
    return theta;
  }
}
