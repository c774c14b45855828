package descent.checks.gradients;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.DerivedChecks;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.core.Dataset;
import descent.core.Loss;
import descent.gradients.Softmax;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;

class SoftmaxTest extends DerivedChecks {
  SoftmaxTest() {
    super("softmax");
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
      @ForAll Fit random, @ForAll @Slope double shift) {
    Fit fit = suited(random);
    double[] moved = Arrays.stream(fit.theta()).map(weight -> weight + 200 * shift).toArray();
    expectClose(
        "The loss with " + 200 * shift + " added to all of θ",
        loss().value(moved, fit.data()),
        loss().value(fit.theta(), fit.data()));
    expectNotFlat();
  }
}
