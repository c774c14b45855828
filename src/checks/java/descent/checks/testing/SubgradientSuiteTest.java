package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Loss;
import descent.subjects.QuantileLoss;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;

class SubgradientSuiteTest extends SuiteChecks<DoubleFunction<Loss>> {
  SubgradientSuiteTest() {
    super(QuantileLoss.class);
    right("takes the right-hand slope at a kink", slope((tau, r) -> r >= 0 ? 1 - tau : -tau));
    right("takes the left-hand slope at a kink", slope((tau, r) -> r > 0 ? 1 - tau : -tau));
    right(ROUNDS, tau -> Versions.nudged(new QuantileLoss(tau)));

    wrong(
        "has the gradient of a sum, where the loss is a mean",
        tau -> Versions.summed(new QuantileLoss(tau)));
    wrong(
        "has τ and 1 − τ the wrong way round in its gradient",
        slope((tau, r) -> r >= 0 ? tau : tau - 1));
    wrong("finds the sign of r as r/|r|", slope((tau, r) -> r / Math.abs(r) / 2 + 0.5 - tau));
    wrong(
        "is too steep upwards where the loss has no derivative",
        slope((tau, r) -> r == 0 ? 1 : r > 0 ? 1 - tau : -tau));
    wrong(
        "is too steep downwards where the loss has no derivative",
        slope((tau, r) -> r == 0 ? -1 : r > 0 ? 1 - tau : -tau));
    wrong(
        "adds 0.001 to |r| so as not to divide by 0",
        slope((tau, r) -> r / (Math.abs(r) + 0.001) / 2 + 0.5 - tau));
  }

  private static DoubleFunction<Loss> slope(DoubleBinaryOperator slope) {
    return tau -> Versions.withSlope(new QuantileLoss(tau), r -> slope.applyAsDouble(tau, r));
  }
}
