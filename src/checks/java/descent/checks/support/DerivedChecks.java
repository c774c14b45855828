package descent.checks.support;

import static descent.checks.support.Expect.differing;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Expect.tolerance;
import static descent.checks.support.Yours.yours;

import descent.core.Loss;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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

  /** Names the part of θ that an entry belongs to, for a loss whose θ has two. */
  protected String partOf(int entry, int columns) {
    return "θ";
  }

  @Provide
  protected Arbitrary<Fit> suitedFits() {
    return fits().map(this::suited);
  }

  @Property(tries = 50)
  public void the_gradient_is_the_slope_of_your_value(@ForAll("suitedFits") Fit fit) {
    Loss loss = loss();
    double[] gradient = loss.gradient(fit.theta(), fit.data());
    double[] slopes = StandIns.slopes(theta -> loss.value(theta, fit.data()), fit.theta());
    yours("gradient", gradient)
        .noting(() -> parts(fit, gradient, slopes, 1e-4))
        .expectToMatch(yours("value's slope", slopes), 1e-4);
    expectNotFlat();
  }

  @Test
  public void the_value_is_right_on_other_data_and_on_extreme_numbers() {
    Golden.all(exercise).forEach(golden -> Losses.expectValue(() -> loss(golden), golden));
    oneRow().expectValues();
  }

  @Test
  public void the_gradient_is_right_on_other_data_and_on_extreme_numbers() {
    for (Golden golden : Golden.all(exercise)) {
      expectGradient(golden, loss(golden).gradient(golden.vector("theta"), golden.data()));
    }
    oneRow().expectGradients();
  }

  @Property(tries = 30)
  public void leaves_its_inputs_and_earlier_gradients_alone(@ForAll("suitedFits") Fit fit) {
    Losses.expectInputsAndEarlierGradientsLeftAlone(loss(), fit);
    expectNotFlat();
  }

  /** A failure shows {@code settings} after the rows. */
  protected static void expectValue(
      Supplier<Loss> loss, Fit fit, String settings, double expected) {
    Losses.expectValue(loss, fit, settings, expected);
  }

  /** A loss of 0 everywhere would have these properties, and should earn nothing. */
  protected final void expectNotFlat() {
    Golden golden = Golden.of(exercise, "worked");
    expectThat(
        MathArrays.safeNorm(loss(golden).gradient(golden.vector("theta"), golden.data())) > 0,
        "The gradient should not be 0 for %s.",
        golden.fit());
  }

  /** Shows a wrong gradient on a single row if it can, and of those on the simplest. */
  protected final void expectGradient(Golden golden, double[] gradient) {
    String what = "The gradient is right for each row alone, but not for these together:\n";
    explained(
        () -> expectGradient(what, golden, golden.fit(), gradient, golden.vector("gradient")),
        () -> List.of(Golden.of(exercise, "worked"), golden).forEach(this::expectEachRow));
  }

  private void expectEachRow(Golden golden) {
    double[][] expected = golden.matrix("by row");
    for (int i = 0; i < expected.length; i++) {
      Fit row = golden.fit().row(i);
      double[] gradient = loss(golden).gradient(row.theta(), row.data());
      String what =
          i == 0
              ? "The gradient for "
              : "The gradient is right for some single rows, but not for\n";
      expectGradient(what, golden, row, gradient, expected[i]);
    }
  }

  private void expectGradient(
      String what, Golden golden, Fit fit, double[] gradient, double[] expected) {
    expectClose(
        () ->
            what
                + fit
                + Losses.settings(golden)
                + parts(fit, gradient, expected, tolerance(expected)),
        gradient,
        expected);
  }

  /** Says in which parts of θ two gradients differ, if θ has parts. */
  private String parts(Fit fit, double[] one, double[] other, double within) {
    int columns = fit.data().columns();
    List<String> parts =
        IntStream.range(0, other.length).mapToObj(j -> partOf(j, columns)).distinct().toList();
    if (parts.size() == 1 || one == null || one.length != other.length) {
      return "";
    }
    List<String> wrong =
        differing(one, other, within).mapToObj(j -> partOf(j, columns)).distinct().toList();
    return wrong.size() == 1
        ? "\nOnly the part for " + wrong.get(0) + " differs."
        : "\nThe parts for " + String.join(" and for ", parts) + " both differ.";
  }
}
