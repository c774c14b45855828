package descent.checks.support;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Yours.yours;

import descent.core.Dataset;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjIntConsumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;

/** What the checks of the four coordinate methods share. */
public abstract class SweepChecks extends Checks {
  /** Provides a bowl's rows with a column of ones after them, and θ = 0. */
  @Provide
  protected Arbitrary<Fit> regressions() {
    return bowls().map(SweepChecks::withIntercept);
  }

  /** Expects θ after one sweep, in each golden case that has it under {@code key}. */
  protected static void expectSweeps(List<Golden> cases, String key, Sweep sweep) {
    for (Golden golden : cases) {
      if (golden.has(key)) {
        expectSweep(
            golden.fit(),
            settings(golden, key),
            (theta, data) -> sweep.run(theta, data, golden),
            golden.vector(key));
      }
    }
  }

  /** Expects θ after one sweep, and the rows as they were. {@code settings} is for the message. */
  protected static void expectSweep(
      Fit from, String settings, BiConsumer<double[], Dataset> sweep, double[] expected) {
    double[] theta = from.theta();
    Dataset data = from.data();
    sweep.accept(theta, data);
    expectClose(about("θ after one sweep%s from %s", settings, from), theta, expected);
    expectEqual("X after the sweep", data.x(), from.data().x());
    expectEqual("y after the sweep", data.y(), from.data().y());
  }

  /** Expects a few sweeps in one call to end where they do in a call each. */
  protected static void expectSweepsToAddUp(Fit fit, ObjIntConsumer<double[]> sweeps) {
    double[] apart = fit.theta();
    sweeps.accept(apart, 1);
    for (int count = 2; count <= 4; count++) {
      double[] together = fit.theta();
      sweeps.accept(together, count);
      sweeps.accept(apart, 1);
      yours("θ after a fit of " + count + " sweeps", together)
          .noting(about("From %s", fit))
          .expectToMatch(yours("θ after " + (count == 2 ? "two" : count) + " fits of 1", apart));
    }
  }

  /** Returns Xᵀr/N, the gradient of the squared term. */
  protected static double[] pull(double[] theta, Fit fit) {
    RealVector sum = fit.x().preMultiply(StandIns.residuals(theta, fit.data()));
    return sum.mapDivide(fit.data().rows()).toArray();
  }

  /**
   * Expects the conditions that hold at the minimum of r·r/2N + l1·Σ|θ| + ½·l2·Σθ², and only there.
   */
  protected static void expectOptimal(double[] theta, Fit fit, double l1, double l2) {
    double[] pull = pull(theta, fit);
    int intercept = theta.length - 1;
    expectClose("The mean residual, as the intercept is free", pull[intercept], 0, 1e-7);
    for (int j = 0; j < intercept; j++) {
      if (theta[j] == 0) {
        expectAtMost("|xⱼ·r| / N where θ[" + j + "] is 0", Math.abs(pull[j]), l1 + 1e-7);
      } else {
        double penalty = l1 * Math.signum(theta[j]) + l2 * theta[j];
        expectClose(
            "−xⱼ·r / N, which must balance θ[" + j + "]'s penalty", -pull[j], penalty, 1e-7);
      }
    }
  }

  /** Returns more columns than rows, of which the last is the intercept's. */
  protected static Fit wide() {
    return new Fit(
        new double[] {0.5, -1, 2, 0.25, -3},
        Dataset.of(
            new double[][] {{1, -2, 0.5, 3, 1}, {2, 1.5, -1, 0.25, 1}}, new double[] {4, -7}));
  }

  /** The loss is a mean over rows, so it is the same with each of them there four times. */
  protected static void expectRepeatedRowsToChangeNothing(BiConsumer<double[], Dataset> code) {
    Fit once = wide();
    Fit repeated = new Fit(once.theta(), once.data().select(0, 1, 0, 1, 0, 1, 0, 1));
    yours("θ on these rows", once.movedBy(code))
        .noting(about("From %s", once))
        .expectToMatch(yours("θ with each row there four times", repeated.movedBy(code)));
  }

  /**
   * Expects the minimum on columns that are empty or perpendicular, which one sweep finds and more
   * do not leave. {@code weight} gives θ₁ for its column's z, which is 1, 0, −1 or 3, with c = 1.
   */
  protected static void expectEmptyColumnsToGetZero(
      String with, DoubleUnaryOperator weight, Sweeps code) {
    double[][] x = {{0, 1, 0, 1}, {0, -1, 0, 1}};
    for (double z : new double[] {1, 0, -1, 3}) {
      for (double[] start : new double[][] {{0, 0, 0, 0}, {5, -4, 7, 1}}) {
        Fit fit = new Fit(start, Dataset.of(x, new double[] {3 * z, z}));
        for (int sweeps : new int[] {1, 2, 6}) {
          expectClose(
              about("θ after %s sweep(s) with %s from %s", sweeps, with, fit),
              fit.movedBy((theta, data) -> code.run(theta, data, sweeps)),
              new double[] {0, weight.applyAsDouble(z), 0, 2 * z});
        }
      }
    }
  }

  private static String settings(Golden golden, String key) {
    return (key.equals("gradient") ? " with η = " + golden.text("rate") : "")
        + (golden.has("alpha") ? " with α = " + golden.text("alpha") : "")
        + (golden.has("rho") ? ", ρ = " + golden.text("rho") : "");
  }

  /** Adds each row's mirror image too, so the ones are independent of the other columns. */
  private static Fit withIntercept(Bowl bowl) {
    Dataset half = bowl.data();
    double[][] x = new double[2 * half.rows()][];
    double[] y = new double[x.length];
    for (int i = 0; i < x.length; i++) {
      double side = i % 2 == 0 ? 1 : -1;
      x[i] = Arrays.copyOf(MathArrays.scale(side, half.x()[i / 2]), half.columns() + 1);
      x[i][half.columns()] = 1;
      y[i] = side * half.y()[i / 2] + 5;
    }
    return new Fit(new double[half.columns() + 1], Dataset.of(x, y));
  }

  /** So many sweeps of the code under test. */
  public interface Sweeps {
    void run(double[] theta, Dataset data, int sweeps);
  }

  /** One sweep of the code under test, with the settings of a golden case. */
  public interface Sweep {
    void run(double[] theta, Dataset data, Golden settings);
  }
}
