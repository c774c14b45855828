package descent.checks.gradients;

import static descent.checks.support.Expect.about;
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
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;

class HuberTest extends DerivedChecks {
  HuberTest() {
    super("huber");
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
  }
}
