package descent.checks.support;

import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;

import descent.core.Loss;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/**
 * What a loss must show when its gradient is the student's to derive. No message gives a formula.
 */
public abstract class DerivedChecks extends Checks {
  private final String exercise;

  protected DerivedChecks(String exercise) {
    this.exercise = exercise;
  }

  /** Returns the loss with the case's settings. */
  protected abstract Loss loss(Golden golden);

  /** Returns a loss for random fits. */
  protected abstract Loss loss();

  /** Gives a random fit the θ and the targets that this loss expects. */
  protected abstract Fit suited(Fit fit);

  /** Returns the loss on one row, beside the lesson's formula for it. */
  protected abstract OneRow oneRow();

  @Provide
  protected Arbitrary<Fit> suitedFits() {
    return fits().map(this::suited);
  }

  @Test
  public void the_value_is_right_on_a_small_example() {
    expectValue(Golden.of(exercise, "worked"));
  }

  @Property(tries = 50)
  public void the_gradient_is_the_slope_of_your_value(@ForAll("suitedFits") Fit fit) {
    Loss loss = loss();
    double[] gradient = loss.gradient(fit.theta(), fit.data());
    double[] slopes = StandIns.slopes(theta -> loss.value(theta, fit.data()), fit.theta());
    // Either method may be the wrong one, so neither is shown as expected.
    expectThat(
        Expect.holds(() -> expectClose("The gradient", gradient, slopes, 1e-4)),
        "Your two methods disagree for %s\n  your gradient            %s\n  the slope of your value  %s",
        fit,
        gradient,
        slopes);
    expectNotFlat();
  }

  @Test
  public void the_value_is_right_on_other_data_and_on_extreme_numbers() {
    Golden.all(exercise).forEach(this::expectValue);
    oneRow().expectValues();
  }

  @Test
  public void the_gradient_is_right_on_other_data_and_on_extreme_numbers() {
    for (Golden golden : Golden.all(exercise)) {
      expectClose(
          "The gradient for " + described(golden),
          loss(golden).gradient(golden.vector("theta"), golden.data()),
          golden.vector("gradient"));
    }
    oneRow().expectGradients();
  }

  @Property(tries = 30)
  public void leaves_its_inputs_and_earlier_gradients_alone(@ForAll("suitedFits") Fit fit) {
    Loss loss = loss();
    fit.expectUntouchedBy(loss::value);
    fit.expectUntouchedBy(loss::gradient);
    double[] first = loss.gradient(fit.theta(), fit.data());
    double[] kept = first.clone();
    loss.gradient(fit.nudged(0, 10), fit.data());
    expectEqual("A gradient, once another has been asked for", first, kept);
    expectNotFlat();
  }

  /** A loss of 0 everywhere would have these properties, and should earn nothing. */
  protected final void expectNotFlat() {
    Golden golden = Golden.of(exercise, "worked");
    expectThat(
        MathArrays.safeNorm(loss(golden).gradient(golden.vector("theta"), golden.data())) > 0,
        "The gradient should not be 0 for %s.",
        golden.fit());
  }

  private void expectValue(Golden golden) {
    expectClose(
        "The loss for " + described(golden),
        loss(golden).value(golden.vector("theta"), golden.data()),
        golden.number("value"));
  }

  private static String described(Golden golden) {
    return golden.fit() + (golden.has("with") ? ", with " + golden.text("with") : "");
  }
}
