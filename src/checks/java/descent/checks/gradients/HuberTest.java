package descent.checks.gradients;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;

import descent.checks.support.DerivedChecks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.OneRow;
import descent.core.Dataset;
import descent.core.Loss;
import descent.gradients.Huber;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.junit.jupiter.api.Test;

class HuberTest extends DerivedChecks {
  HuberTest() {
    super("huber");
  }

  @Test
  void the_value_is_right_on_a_small_example() {
    double[][] x = {{1, 2}, {3, 0}};
    double[] y = {3, 1};
    double[] theta = {2, 1};
    // r = [4 − 3, 6 − 1] = [1, 5]. With δ = 2, ℓ = [1²/2, 2·(5 − 1)] = [0.5, 8], and J is their
    // mean.
    expectValue(() -> new Huber(2), new Fit(theta, Dataset.of(x, y)), ", with δ = 2", 4.25);
  }

  @Override
  protected Loss loss(Golden golden) {
    return new Huber(golden.number("delta"));
  }

  @Override
  protected Loss loss() {
    return new Huber(1.3);
  }

  /** With δ = 1 and y = 1, the weights near 0 fall just either side of the join. */
  @Override
  protected OneRow oneRow() {
    return new OneRow(
        new Huber(1),
        ", with δ = 1",
        weight -> new double[] {weight},
        (theta, x, y) -> {
          DerivativeStructure r = theta[0].multiply(x).subtract(y);
          return Math.abs(r.getValue()) <= 1 ? r.multiply(r).divide(2) : r.abs().subtract(0.5);
        });
  }

  @Override
  protected Fit suited(Fit fit) {
    return fit;
  }

  /** Under the MSE, this row's pull would grow a millionfold. */
  @Property(tries = 30)
  void a_wild_row_pulls_no_harder_for_being_wilder(
      @ForAll @Slope double x, @ForAll @Fraction double delta) {
    DoubleFunction<double[]> pull =
        y ->
            new Huber(delta)
                .gradient(new double[1], Dataset.of(new double[][] {{x}}, new double[] {y}));
    yours("gradient for y = 2,000,000", pull.apply(2e6))
        .noting(about("At θ = [0], on the single row [%s]:", x))
        .expectToMatch(yours("gradient for y = 2", pull.apply(2)));
    expectNotFlat();
    onEverySeed(() -> DoubleStream.of(0.25, 8).forEach(HuberTest::expectTheJoinAt));
  }

  /** At r = δ/2 the loss is δ²/8, and at r = 2δ it is 3δ²/2. */
  private static void expectTheJoinAt(double delta) {
    Dataset row = Dataset.of(new double[][] {{1}}, new double[1]);
    double[] losses =
        DoubleStream.of(delta / 2, 2 * delta)
            .map(r -> new Huber(delta).value(new double[] {r}, row))
            .toArray();
    expectClose(
        about(
            "The losses of single rows with r = %s and r = %s, at δ = %s",
            delta / 2, 2 * delta, delta),
        losses,
        new double[] {delta * delta / 8, 1.5 * delta * delta});
  }
}
