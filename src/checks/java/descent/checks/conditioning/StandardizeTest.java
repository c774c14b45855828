package descent.checks.conditioning;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Numbers;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.checks.support.SweepChecks;
import descent.conditioning.Standardize;
import descent.core.Dataset;
import descent.core.Vectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

class StandardizeTest extends SweepChecks {
  /** About the least whose square a double holds. As a power of two, it adds no rounding. */
  private static final double TINY = 0x1p-510;

  @Test
  void scales_the_training_rows_of_a_small_example() {
    double[][] training = {{1, 100, 1}, {5, 300, 1}};
    // μ = [3, 200] and σ = [2, 100], so the first row becomes [(1 − 3)/2, (100 − 200)/100, 1].
    expectScaled(training, training, new double[][] {{-1, -1, 1}, {1, 1, 1}});
  }

  @Test
  void scales_other_rows_by_the_training_rows_figures() {
    double[][] training = {{1, 100, 1}, {5, 300, 1}};
    double[][] others = {{3, 0, 1}, {9, 250, 1}};
    // μ and σ are as above, so the first row becomes [(3 − 3)/2, (0 − 200)/100, 1].
    expectScaled(others, training, new double[][] {{0, -2, 1}, {3, 0.5, 1}});
  }

  @Test
  void agrees_with_scikit_learn_on_constant_tiny_and_far_off_columns() {
    Golden golden = Golden.of("standardize", "awkward");
    expectScaled(golden.matrix("x"), golden.matrix("x"), golden.matrix("scaled"));
    expectScaled(golden.matrix("others"), golden.matrix("x"), golden.matrix("others scaled"));
    expectClose(
        "The first row of " + Numbers.show(tiny().x()) + ", scaled by those rows",
        Standardize.scale(tiny(), tiny()).x()[0],
        new double[] {-1, 1});
    expectFirstRow(Dataset.of(new double[][] {{-2, 1}, {2, 1}}, new double[2]), -1, 1);
    expectFirstRow(wideRows(), -1, 0, 0, 1, 1);
    expectFirstRow(Dataset.of(new double[][] {{4, 1}}, new double[1]), 0, 1);
    DoubleStream.of(1.5, -0x1.8p200).forEach(StandardizeTest::expectLastBitsToCount);
  }

  @Property(tries = 50)
  void the_original_weights_make_the_same_predictions(
      @ForAll("regressions") Fit fit, @ForAll @Slope double shift) {
    Dataset data = distorted(fit, shift);
    double[] theta = Runs.evenly(2, -1, data.columns());
    double[] scaled = Vectors.residuals(theta, Standardize.scale(data, data));
    explained(
        () ->
            yours(
                    "residuals with the original weights",
                    Vectors.residuals(Standardize.original(theta, data), data))
                .noting(
                    about(
                        "For θ = %s, with column 0 of X multiplied by 50 and then shifted:",
                        Runs.evenly(2, -1, theta.length)))
                .expectToMatch(yours("residuals on the scaled rows", scaled)),
        () -> onEverySeed(StandardizeTest::expectOriginalOfTwoRows));
    expectThat(
        Standardize.original(theta, data)[0] != theta[0],
        "After the call, the first original weight equals θ[0], although column 0 is scaled.");
    onEverySeed(
        () ->
            expectClose(
                "The original weights of θ = [1, 0], for the training rows "
                    + Numbers.show(tiny().x()),
                Standardize.original(new double[] {1, 0}, tiny()),
                new double[] {1 / TINY, -2}));
    onEverySeed(
        () ->
            expectClose(
                "The original weights of θ = [-8, 2, 3, 6, 7], for the training rows "
                    + Numbers.show(wideRows().x()),
                Standardize.original(new double[] {-8, 2, 3, 6, 7}, wideRows()),
                new double[] {-2, 2, 3, 3, -16}));
  }

  /** One feature and an intercept make a perfectly round bowl, however narrow it was. */
  @Property(tries = 30)
  void the_condition_number_of_one_feature_falls_to_1(@ForAll @Slope double shift) {
    Dataset data =
        Dataset.of(new double[][] {{1000 * shift, 1}, {2500, 1}, {-700, 1}}, new double[3]);
    double before = new SingularValueDecomposition(StandIns.hessian(data)).getConditionNumber();
    double after =
        new SingularValueDecomposition(StandIns.hessian(Standardize.scale(data, data)))
            .getConditionNumber();
    expectClose("κ after scaling, which was " + Numbers.show(before), after, 1);
  }

  @Property(tries = 20)
  void leaves_its_inputs_alone(@ForAll("regressions") Fit fit) {
    Fit other = new Fit(Runs.evenly(2, -1, fit.theta().length), distorted(fit, 1));
    other.expectUntouchedBy(
        (theta, data) ->
            expectEqual("y after scaling", Standardize.scale(data, data).y(), other.data().y()));
    other.expectUntouchedBy(Standardize::original);
  }

  /** Returns a column that is not constant, however small: μ = 2 · TINY, and σ = TINY. */
  static Dataset tiny() {
    return Dataset.of(new double[][] {{TINY, 1}, {3 * TINY, 1}}, new double[2]);
  }

  private static void expectOriginalOfTwoRows() {
    Dataset rows = Dataset.of(new double[][] {{1, 1}, {9, 1}}, new double[2]);
    expectClose(
        "The original weights of θ = [3, 2], for the training rows [[1, 1], [9, 1]]",
        Standardize.original(new double[] {3, 2}, rows),
        new double[] {0.75, -1.75});
  }

  private static Dataset distorted(Fit fit, double shift) {
    Dataset data = fit.data();
    for (double[] row : data.x()) {
      row[0] = 50 * row[0] + shift;
    }
    return data;
  }

  private static void expectScaled(double[][] rows, double[][] training, double[][] expected) {
    double[][] yours = Standardize.scale(copyOf(rows), copyOf(training)).x();
    for (int i = 0; i < rows.length; i++) {
      expectClose(
          about("The row %s, scaled by the training rows %s", rows[i], training),
          yours[i],
          expected[i],
          1e-8);
    }
  }

  private static Dataset copyOf(double[][] rows) {
    return new Fit(new double[0], Dataset.of(rows, new double[rows.length])).data();
  }

  /** Returns more columns than rows, with μ = [5, −3, 5, 8] and σ = [4, 1, 1, 2]. */
  private static Dataset wideRows() {
    return Dataset.of(new double[][] {{1, -3, 5, 10, 1}, {9, -3, 5, 6, 1}}, new double[2]);
  }

  private static void expectFirstRow(Dataset rows, double... expected) {
    expectClose(
        "The first row of " + Numbers.show(rows.x()) + ", scaled by those rows",
        Standardize.scale(rows, rows).x()[0],
        expected);
  }

  /** Just one double lies between the two values. It is their mean, so nothing is rounded. */
  private static void expectLastBitsToCount(double level) {
    double next = level + 2 * Math.ulp(level);
    Dataset rows = Dataset.of(new double[][] {{level, 1}, {next, 1}}, new double[2]);
    expectClose(
        "The first row of [[%s, 1], [%s, 1]], scaled by those rows, whose values are close but not equal"
            .formatted(level, next),
        Standardize.scale(rows, rows).x()[0],
        new double[] {-1, 1});
  }
}
