package descent.checks.support;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Kinds.Slope;
import descent.core.Dataset;
import descent.core.Loss;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/** What both losses must show. */
public abstract class LossChecks extends Checks {
  private final String exercise;

  protected LossChecks(String exercise) {
    this.exercise = exercise;
  }

  protected abstract Loss loss();

  @Test
  public void the_value_agrees_with_PyTorch_on_other_data() {
    Golden.all(exercise).forEach(golden -> Losses.expectValue(this::loss, golden));
  }

  @Test
  public void the_gradient_agrees_with_PyTorch_on_other_data() {
    for (Golden golden : Golden.all(exercise)) {
      expectGradient(golden.fit(), golden.vector("residuals"), golden.vector("gradient"));
    }
  }

  /** This is why a random batch gives the right gradient on average. */
  @Property
  public void the_gradient_is_the_mean_of_the_gradients_of_single_rows(@ForAll Fit fit) {
    Loss loss = loss();
    double[] whole = loss.gradient(fit.theta(), fit.data());
    double[] mean = Losses.meanOverRows(fit, loss::gradient, fit.theta().length);
    yours("gradient on all rows", whole).expectToMatch(yours("mean over single rows", mean));
    expectNotFlat(loss);
  }

  @Property
  public void is_convex(@ForAll Fit fit, @ForAll @Slope double shift) {
    Loss loss = loss();
    // Convex along each axis is not enough, so the last line runs across all of them.
    int axes = fit.theta().length;
    for (int line = 0; line <= axes; line++) {
      double[] step = new double[axes];
      for (int j = 0; j < axes; j++) {
        step[j] = line == j ? shift : line == axes ? shift * Math.pow(-0.5, j) : 0;
      }
      double left = loss.value(MathArrays.ebeSubtract(fit.theta(), step), fit.data());
      double right = loss.value(MathArrays.ebeAdd(fit.theta(), step), fit.data());
      yours("loss at θ", loss.value(fit.theta(), fit.data()))
          .noting(about("Let s = %s.", step))
          .expectAtMost(yours("mean loss at θ ± s", (left + right) / 2));
    }
    expectNotFlat(loss);
  }

  @Property(tries = 30)
  public void leaves_its_inputs_and_earlier_gradients_alone(@ForAll Fit fit) {
    Loss loss = loss();
    Losses.expectInputsAndEarlierGradientsLeftAlone(loss, fit);
    expectNotFlat(loss);
  }

  /** A loss of 0 everywhere would have most of these properties, and should earn nothing. */
  protected static void expectNotFlat(Loss loss) {
    Dataset row = Dataset.of(new double[][] {{1}}, new double[] {0});
    expectThat(
        loss.value(new double[] {1}, row) > 0 && loss.gradient(new double[] {1}, row)[0] > 0,
        "Predicting 1 for a target of 0 should give a positive loss and gradient.");
  }

  protected final void expectValue(Fit fit, double expected) {
    Losses.expectValue(this::loss, fit, "", expected);
  }

  protected final void expectGradient(Fit fit, double[] residuals, double[] expected) {
    expectClose(
        () ->
            "The gradient for "
                + fit
                + ",\nwhere r = "
                + Numbers.show(residuals)
                + Losses.rowByRow(fit, loss()::gradient, expected),
        loss().gradient(fit.theta(), fit.data()),
        expected);
  }
}
