package descent.checks.support;

import descent.core.Dataset;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.SmallFit;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import org.apache.commons.math3.util.MathArrays;

/** What the probes of the coordinate methods share. */
public abstract class SweepProbe implements Probe {
  private final Fit uneven =
      new Fit(
          new double[] {0.3, -2, 0.8, 1.5},
          Dataset.of(
              new double[][] {
                {3, 1.2, 0.01, 1},
                {-1, -0.7, 0.02, 1},
                {2.1, 2.3, -0.03, 1},
                {4.5, 0, 0.015, 1},
                {0, -1.45, 0.04, 1},
                {-2.6, 0.3, 0, 1},
                {0.4, 0.9, 0.05, 1}
              },
              new double[] {-3.1, 4.2, -1.7, -6.3, 5.9, 9.4, 2.2}));
  protected final Fit empty = Golden.of("lasso", "empty").fit();

  protected Fit fit(boolean fresh) {
    return uneven.varied(fresh);
  }

  /**
   * Marks one sweep. {@code first} and {@code last} are the lines for the two columns, with ⱼ for
   * the index. Those of the first must set δ.
   */
  protected static void examineSweep(
      Examination exam,
      Map<String, Double> settings,
      String first,
      String last,
      BiConsumer<double[], Dataset> sweep) {
    SmallFit fit = SmallFit.of(exam);
    String keepUp = SmallFit.eachRow("rᵢ ← rᵢ + δxᵢ₀", "\n");
    exam.mark(
        SmallFit.RESIDUALS
            + first.replace('ⱼ', '₀')
            + "\n"
            + keepUp
            + "\n"
            + last.replace('ⱼ', '₁'),
        SmallFit.NOTE,
        fit.with(settings),
        () -> SmallFit.entries("θ", new Fit(fit.theta(), fit.data()).movedBy(sweep)));
    exam.expect(
        () -> fit.isLeftAloneBy(sweep, true),
        "Your sweep changes the rows that it is given, which are the caller's.");
    Dataset hollow = Dataset.of(new double[][] {{0, 1}, {0, 2}}, new double[] {1, 3});
    exam.expect(
        () -> !Double.isNaN(new Fit(new double[] {1, 1}, hollow).movedBy(sweep)[0]),
        "A column of zeros makes your θ NaN.");
  }

  /** Remarks on a sweep whose work grows with the square of the columns. */
  protected static Optional<String> remarkOnCost(BiConsumer<double[], Dataset> sweep) {
    IntUnaryOperator work =
        columns -> {
          Random random = new Random(1);
          double[][] x = new double[3][];
          Arrays.setAll(x, i -> random.doubles(columns, 1, 2).toArray());
          return Examination.operationsIn(
              () -> sweep.accept(new double[columns], Dataset.of(x, new double[] {1, 5, 2})));
        };
    // Four times the columns is four times the work, or else nearly sixteen.
    return work.applyAsInt(24) > 8 * work.applyAsInt(6)
        ? Optional.of(
            "Your sweep works the residuals out again for each coordinate, so its cost grows as N·p². Keeping r up to date, as the lesson does, costs N·p.")
        : Optional.empty();
  }

  /** Returns the lines that the lasso and the elastic net begin a coordinate with. */
  protected static String curvatureAndPull() {
    return "c = " + SmallFit.sum("xᵢⱼ²") + " / N\nz = cθⱼ − " + SmallFit.sum("xᵢⱼrᵢ") + " / N\n";
  }

  /** Expects two sweeps to be one sweep twice. */
  protected static void examineRepeats(
      Examination exam, SmallFit fit, BiFunction<Fit, Integer, double[]> sweeps) {
    Fit start = new Fit(fit.theta(), fit.data());
    exam.expect(
        () ->
            MathArrays.distance(
                    sweeps.apply(start, 2),
                    sweeps.apply(new Fit(sweeps.apply(start, 1), fit.data()), 1))
                < 1e-9,
        "Asking your fit for two sweeps does not give what asking twice for one does.");
  }
}
