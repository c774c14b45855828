package descent.checks.network;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.DerivedChecks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.OneRow;
import descent.checks.support.Runs;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.network.Network;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class NetworkTest extends DerivedChecks {
  NetworkTest() {
    super("network");
  }

  @Test
  void the_value_is_right_on_a_small_example() {
    double[][] x = {{2}};
    double[] y = {1};
    double[] theta = {0.25, 3};
    // h = tanh(0.25·2) ≈ 0.4621, z = 3h ≈ 1.3864, and J = (z − 1)².
    expectValue(
        () -> asLoss(1), new Fit(theta, Dataset.of(x, y)), ", with 1 unit(s)", 0.14926745974659483);
  }

  /** Lets the network stand where the checks of the other losses expect one. */
  static Loss asLoss(int units) {
    return new Loss() {
      @Override
      public double value(double[] theta, Dataset data) {
        return new Network(data, units).value(theta);
      }

      @Override
      public double[] gradient(double[] theta, Dataset data) {
        return new Network(data, units).gradient(theta);
      }
    };
  }

  @Override
  protected Loss loss(Golden golden) {
    return asLoss(golden.count("units"));
  }

  @Override
  protected Loss loss() {
    return asLoss(2);
  }

  @Override
  protected OneRow oneRow() {
    return new OneRow(
        asLoss(1),
        ", with 1 unit, so that θ is [w, v]",
        weight -> new double[] {weight, 1.5},
        (theta, x, y) -> theta[0].multiply(x).tanh().multiply(theta[1]).subtract(y).pow(2));
  }

  @Override
  protected String partOf(int entry, int columns) {
    return entry % (columns + 1) < columns ? "w" : "v";
  }

  @Override
  protected Fit suited(Fit fit) {
    return new Fit(
        MathArrays.concatenate(
            MathArrays.scale(0.25, fit.theta()),
            new double[] {1.5},
            MathArrays.scale(-0.1, fit.nudged(0, 1)),
            new double[] {-0.7}),
        fit.data());
  }

  @Test
  void the_gradient_is_right_each_time_that_it_is_asked_for() {
    Golden golden = Golden.of("network", "tall");
    Objective network = new Network(golden.data(), golden.count("units"));
    double[] first = network.gradient(golden.vector("theta"));
    expectGradient(golden, first);
    network.gradient(golden.fit().nudged(0, 1));
    expectClose("A gradient, once another has been asked for", first, golden.vector("gradient"));
    expectClose(
        "The first gradient, asked for again",
        network.gradient(golden.vector("theta")),
        golden.vector("gradient"));
    expectMoreUnitsThanRowsOrColumns();
  }

  /** The best straight line predicts 0 for all four rows, at a loss of 1. */
  @Test
  void descending_it_learns_exclusive_or() {
    Dataset data =
        Dataset.of(
            new double[][] {{1, 1, 1}, {1, -1, 1}, {-1, 1, 1}, {-1, -1, 1}},
            new double[] {-1, 1, 1, -1});
    Objective network = new Network(data, 4);
    double[] start = IntStream.range(0, 16).mapToDouble(k -> Math.sin(k * k + 1)).toArray();
    expectAtMost(
        "The loss after 500 steps",
        network.value(Runs.last(Runs.descend(network, start, 500, 0.1))),
        0.01);
    expectThat(network.value(start) > 0.1, "The loss at the start should be well above 0.");
  }

  /** Only the last unit is not 0: tanh(log 2) = 0.6, so z = 3. */
  private static void expectMoreUnitsThanRowsOrColumns() {
    Fit fit =
        new Fit(
            new double[] {0, 1, 0, 2, 0, 3, Math.log(2), 5},
            Dataset.of(new double[][] {{1}}, new double[] {1}));
    expectClose(
        about("The loss for %s, with 4 units", fit), asLoss(4).value(fit.theta(), fit.data()), 4);
    expectClose(
        about("The gradient for %s, with 4 units", fit),
        asLoss(4).gradient(fit.theta(), fit.data()),
        new double[] {4, 0, 8, 0, 12, 0, 12.8, 2.4});
  }
}
