package descent.checks.support;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.core.Optimizer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/** An optimizer's way through a script of gradients, from θ = 0. */
public final class Walk {
  private final Gradients gradients;
  private final double[][] path;

  private Walk(Optimizer optimizer, Gradients gradients, IntToDoubleFunction rateAtStep) {
    this.gradients = gradients;
    double[] theta = new double[gradients.dimension()];
    path = new double[gradients.steps() + 1][];
    path[0] = theta.clone();
    for (int step = 1; step <= gradients.steps(); step++) {
      optimizer.step(theta, gradients.objective(step), rateAtStep.applyAsDouble(step));
      path[step] = theta.clone();
    }
  }

  public static Walk of(Optimizer optimizer, Gradients gradients, double rate) {
    return new Walk(optimizer, gradients, step -> rate);
  }

  public static Walk of(Optimizer optimizer, Gradients gradients, IntToDoubleFunction rateAtStep) {
    return new Walk(optimizer, gradients, rateAtStep);
  }

  /** Returns how much a step took off a parameter: ηg, for plain descent. Step 0 took nothing. */
  public double fall(int step, int parameter) {
    return step == 0 ? 0 : path[step - 1][parameter] - path[step][parameter];
  }

  /** Expects a first move wherever the gradient calls for one: standing still proves nothing. */
  public Walk expectToSetOff() {
    for (int j = 0; j < gradients.dimension(); j++) {
      double slope = gradients.at(1, j);
      expectThat(
          Math.signum(fall(1, j)) == Math.signum(slope),
          "On the gradient %s, the first step should move θ the other way, but moved it by %s.",
          slope,
          -fall(1, j));
    }
    return this;
  }

  /** Expects every step's fall to be as stated, and reports the first that is not. */
  public void expectFalls(Fall expected) {
    compare(expected, Expect::expectClose);
  }

  /** The same, where the falls are the student's too. Each name follows "your change". */
  public void expectOwnFalls(String name, String otherName, Fall other) {
    compare(
        other,
        (what, change, wanted, within) ->
            yours("change " + name, change)
                .noting(what)
                .expectToMatch(yours("change " + otherName, wanted), within));
  }

  private void compare(Fall expected, Comparison comparison) {
    for (int step = 1; step <= gradients.steps(); step++) {
      for (int j = 0; j < gradients.dimension(); j++) {
        double wanted = expected.at(step, j);
        double within = Expect.TOLERANCE * Math.max(Math.abs(wanted), Math.abs(path[step - 1][j]));
        // Gradients that cancel exactly may leave a trace of rounding.
        comparison.expect(
            about("The change in θ[%s] at step %s", j, step),
            -fall(step, j),
            -wanted,
            within + 1e-14);
      }
    }
  }

  private interface Comparison {
    void expect(Supplier<String> what, double change, double wanted, double within);
  }

  /** What a step should take off a parameter. */
  public interface Fall {
    double at(int step, int parameter);
  }
}
