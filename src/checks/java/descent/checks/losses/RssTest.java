package descent.checks.losses;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.core.Dataset;
import descent.losses.Rss;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class RssTest extends Checks {
  /** The predictions are 2·3 + 1·4 = 10, 2·1 + 1·0 = 2 and 2·0 + 1·2 = 2. */
  private final Fit example =
      new Fit(
          new double[] {2, 1},
          Dataset.of(new double[][] {{3, 4}, {1, 0}, {0, 2}}, new double[] {7, 3, 4}));

  @Test
  void predict_weights_each_feature_by_its_parameter() {
    // 2·3 + 1·4 = 10
    expectClose(
        "predict([2, 1], [3, 4])", Rss.predict(new double[] {2, 1}, new double[] {3, 4}), 10);
    // 2·1 − 1·5 = −3
    expectClose(
        "predict([2, -1], [1, 5])", Rss.predict(new double[] {2, -1}, new double[] {1, 5}), -3);
  }

  @Test
  void a_residual_is_the_prediction_minus_the_target() {
    // r = [10 − 7, 2 − 3, 2 − 4]
    double[] residuals = Rss.residuals(example.theta(), example.data());
    expectClose(about("The residuals for %s", example), residuals, new double[] {3, -1, -2});
  }

  @Test
  void the_rss_adds_up_the_squared_residuals() {
    // 3² + (−1)² + (−2)² = 14
    double rss = Rss.sumOfSquares(example.theta(), example.data());
    expectClose(about("The RSS for %s", example), rss, 14);
  }

  @Test
  void all_three_agree_with_PyTorch_on_other_data() {
    for (Golden golden : Golden.all("rss")) {
      Fit fit = golden.fit();
      double prediction = Rss.predict(fit.theta(), fit.data().x()[0]);
      expectClose(
          about("Row 0's prediction for %s", fit), prediction, golden.vector("predictions")[0]);
      double[] residuals = Rss.residuals(fit.theta(), fit.data());
      expectClose(about("The residuals for %s", fit), residuals, golden.vector("residuals"));
      double rss = Rss.sumOfSquares(fit.theta(), fit.data());
      expectClose(about("The RSS for %s", fit), rss, golden.number("value"));
    }
  }

  @Property
  void the_rss_equals_its_expansion(@ForAll Fit fit) {
    RealVector y = fit.y();
    RealVector predictions = fit.x().operate(new ArrayRealVector(fit.theta()));
    expectClose(
        "The RSS, against yᵀy − 2θᵀXᵀy + θᵀXᵀXθ",
        Rss.sumOfSquares(fit.theta(), fit.data()),
        y.dotProduct(y) - 2 * predictions.dotProduct(y) + predictions.dotProduct(predictions));
  }

  @Property
  void the_residuals_are_a_new_array_that_leads_from_targets_to_predictions(@ForAll Fit fit) {
    fit.expectUntouchedBy(Rss::residuals);
    double[] residuals = Rss.residuals(fit.theta(), fit.data());
    double[] predictions = fit.x().operate(fit.theta());
    expectClose("Xθ − y", residuals, MathArrays.ebeSubtract(predictions, fit.data().y()));
    fit.expectUntouchedBy(Rss::sumOfSquares);
    fit.expectUntouchedBy((theta, data) -> Rss.predict(theta, data.x()[0]));
  }
}
