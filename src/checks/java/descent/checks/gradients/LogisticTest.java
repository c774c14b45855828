package descent.checks.gradients;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;

import descent.checks.support.DerivedChecks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.OneRow;
import descent.core.Dataset;
import descent.core.Loss;
import descent.gradients.Logistic;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LogisticTest extends DerivedChecks {
  LogisticTest() {
    super("logistic");
  }

  @Test
  void the_value_is_right_on_a_small_example() {
    double[][] x = {{1, -2}, {1, 0}};
    double[] y = {0, 1};
    double[] theta = {2, 1};
    // z = [2 − 2, 2 + 0] = [0, 2].
    // ℓ = [log(1 + e⁰) − 0, log(1 + e²) − 2] ≈ [0.693, 0.127], and J is their mean.
    expectValue(Logistic::new, new Fit(theta, Dataset.of(x, y)), "", 0.4100375958014589);
  }

  @Override
  protected Loss loss(Golden golden) {
    return new Logistic();
  }

  @Override
  protected Loss loss() {
    return new Logistic();
  }

  @Override
  protected OneRow oneRow() {
    return new OneRow(
        loss(),
        "",
        weight -> new double[] {weight},
        (theta, x, y) -> theta[0].multiply(x).exp().log1p().subtract(theta[0].multiply(x * y)));
  }

  @Override
  protected Fit suited(Fit fit) {
    return new Fit(
        fit.theta(),
        Dataset.of(
            fit.data().x(), Arrays.stream(fit.data().y()).map(y -> y > 0 ? 1 : 0).toArray()));
  }

  @Property(tries = 30)
  void a_confident_mistake_costs_about_its_logit_and_a_confident_hit_nothing(
      @ForAll @Slope double slope) {
    expectCosts(400 * slope);
    onEverySeed(() -> DoubleStream.of(2000, -2000).forEach(LogisticTest::expectCosts));
    onEverySeed(LogisticTest::expectEverySureRowToCount);
  }

  private static void expectEverySureRowToCount() {
    Fit fit =
        new Fit(
            new double[] {1},
            Dataset.of(new double[][] {{1500}, {-1500}, {1500}, {0.5}}, new double[] {0, 1, 0, 0}));
    expectClose(
        about("The gradient for %s", fit),
        new Logistic().gradient(fit.theta(), fit.data()),
        new double[] {1125.0778074164});
  }

  private static void expectCosts(double z) {
    DoubleUnaryOperator cost =
        y ->
            new Logistic()
                .value(new double[] {z}, Dataset.of(new double[][] {{1}}, new double[] {y}));
    expectClose(
        about("The loss of a mistake at z = %s", z),
        cost.applyAsDouble(z > 0 ? 0 : 1),
        Math.abs(z));
    expectClose(about("The loss of a hit at z = %s", z), cost.applyAsDouble(z > 0 ? 1 : 0), 0);
  }
}
