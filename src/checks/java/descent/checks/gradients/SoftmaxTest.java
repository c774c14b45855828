package descent.checks.gradients;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.DerivedChecks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.OneRow;
import descent.core.Dataset;
import descent.core.Loss;
import descent.gradients.Softmax;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class SoftmaxTest extends DerivedChecks {
  SoftmaxTest() {
    super("softmax");
  }

  @Test
  void the_value_is_right_on_a_small_example() {
    double[][] x = {{1, 2}};
    double[] y = {2};
    double[] theta = {1, 0, 0, 1, 2, -1};
    // The classes' weights are [1, 0], [0, 1] and [2, −1], so z = [1, 2, 0].
    // The row is of class 2, so J = log(e¹ + e² + e⁰) − 0 ≈ log 11.107.
    expectValue(
        () -> new Softmax(3),
        new Fit(theta, Dataset.of(x, y)),
        ", with 3 classes",
        2.4076059644443806);
  }

  @Override
  protected Loss loss(Golden golden) {
    return new Softmax(golden.count("classes"));
  }

  @Override
  protected Loss loss() {
    return new Softmax(3);
  }

  @Override
  protected OneRow oneRow() {
    return new OneRow(
        loss(),
        ", with 3 classes",
        weight -> new double[] {weight, 0, 0 - weight},
        (theta, x, y) ->
            Arrays.stream(theta)
                .map(weight -> weight.multiply(x).exp())
                .reduce(DerivativeStructure::add)
                .orElseThrow()
                .log()
                .subtract(theta[y].multiply(x)));
  }

  @Override
  protected Fit suited(Fit fit) {
    double[] theta =
        MathArrays.concatenate(fit.theta(), MathArrays.scale(-0.5, fit.theta()), fit.nudged(0, 1));
    return new Fit(
        theta,
        Dataset.of(
            fit.data().x(), Arrays.stream(fit.data().y()).map(y -> Math.abs(2 * y) % 3).toArray()));
  }

  @Property(tries = 30)
  void moving_all_the_weights_alike_changes_nothing(
      @ForAll("suitedFits") Fit fit, @ForAll @Slope double shift) {
    expectUnmoved(fit, 200 * shift);
    Fit row = new Fit(new double[] {1, 0, 2}, Dataset.of(new double[][] {{1}}, new double[1]));
    onEverySeed(() -> DoubleStream.of(20_000, -20_000).forEach(far -> expectUnmoved(row, far)));
    onEverySeed(SoftmaxTest::expectWideRowsAndLowWeights);
    expectNotFlat();
  }

  /** At first the chances are 3/4 and 1/4, and only the last column sets them apart. */
  private static void expectWideRowsAndLowWeights() {
    Fit fit =
        new Fit(
            new double[] {0, 0, Math.log(3) / 4, 0, 0, 0},
            Dataset.of(new double[][] {{1, -2, 4}}, new double[] {1}));
    expectClose(
        about("The loss for %s, with 2 classes", fit),
        new Softmax(2).value(fit.theta(), fit.data()),
        Math.log(4));
    expectClose(
        about("The gradient for %s, with 2 classes", fit),
        new Softmax(2).gradient(fit.theta(), fit.data()),
        new double[] {0.75, -1.5, 3, -0.75, 1.5, -3});
    Fit low =
        new Fit(new double[] {-800, -800}, Dataset.of(new double[][] {{1}}, new double[] {1}));
    expectClose(
        about("The gradient for %s, with 2 classes", low),
        new Softmax(2).gradient(low.theta(), low.data()),
        new double[] {0.5, -0.5});
  }

  private void expectUnmoved(Fit fit, double shift) {
    double[] moved = Arrays.stream(fit.theta()).map(weight -> weight + shift).toArray();
    yours("loss afterwards", loss().value(moved, fit.data()))
        .noting(about("%s is added to every entry of %s", shift, fit))
        .expectToMatch(yours("loss before", loss().value(fit.theta(), fit.data())));
  }
}
