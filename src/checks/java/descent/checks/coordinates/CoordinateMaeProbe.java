package descent.checks.coordinates;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.SweepProbe;
import descent.coordinates.CoordinateMae;
import descent.core.Dataset;
import descent.core.Vectors;
import descent.diagnosis.Examination;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;

public final class CoordinateMaeProbe extends SweepProbe {
  @Override
  public Readings read(boolean fresh) {
    Fit fit = fit(fresh);
    return new Readings()
        .number(
            "medians",
            () ->
                CoordinateMae.weightedMedian(
                    new double[] {7, 1, 9, 4, 2.5}, new double[] {1, 2, 8, 0.5, 3}))
        .number(
            "other medians",
            () ->
                CoordinateMae.weightedMedian(
                    new double[] {7, 1, 9, 4, 2.5}, new double[] {1, 6, 1, 0.5, 2}))
        .number(
            "an even split",
            () -> CoordinateMae.weightedMedian(new double[] {7, 1}, new double[] {1, 1}))
        .numbers("sweeps", () -> fit.movedBy((theta, data) -> CoordinateMae.sweep(theta, data)))
        .numbers(
            "wide sweeps",
            () ->
                Golden.of("mse", "wide")
                    .fit()
                    .movedBy((theta, data) -> CoordinateMae.sweep(theta, data)))
        .numbers(
            "tall sweeps",
            () ->
                Golden.of("mse", "tall")
                    .fit()
                    .movedBy((theta, data) -> CoordinateMae.sweep(theta, data)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> CoordinateMae.sweep(theta, data)));
  }

  @Override
  public void examine(Examination exam) {
    double[] values = {7, 1, 9, 4, 2.5};
    boolean plain = CoordinateMae.weightedMedian(values.clone(), new double[] {1, 1, 1, 1, 1}) == 4;
    boolean weighted =
        CoordinateMae.weightedMedian(values.clone(), new double[] {1, 2, 8, 0.5, 3}) == 9
            && CoordinateMae.weightedMedian(values.clone(), new double[] {1, 6, 1, 0.5, 2}) == 1;
    exam.expect(() -> plain, "With equal weights, your weighted median is not the middle value.");
    exam.expect(
        () -> weighted || !plain,
        "Your median is right for equal weights, but not when a value with over half the weight should win.");
    exam.expect(
        () -> CoordinateMae.weightedMedian(new double[] {7, 1}, new double[] {1, 1}) == 1,
        "When exactly half the weight is at or below a value, that value is the median. Yours is another.");
    exam.expect(
        () -> {
          double[] given = values.clone();
          CoordinateMae.weightedMedian(given, new double[] {1, 2, 8, 0.5, 3});
          return Arrays.equals(given, values);
        },
        "Your weighted median reorders the caller's array.");
    // With one row, the median is that row's own move, whichever way it is found.
    double x = exam.near(-1.7);
    double y = exam.near(2.9);
    double start = exam.near(0.6);
    exam.mark(
        "r = xθ − y\nδ = −r / x\nθ ← θ + δ",
        "That is for a single row and column.",
        Map.of("x", x, "y", y, "θ", start),
        () ->
            Map.of(
                "θ",
                new Fit(new double[] {start}, Dataset.of(new double[][] {{x}}, new double[] {y}))
                    .movedBy(CoordinateMae::sweep)[0]));
    SmallFit fit = SmallFit.of(exam);
    Function<double[], double[]> swept =
        from -> new Fit(from, fit.data()).movedBy(CoordinateMae::sweep);
    exam.expect(
        () ->
            !weighted
                || Arrays.stream(Vectors.residuals(swept.apply(fit.theta()), fit.data()))
                    .anyMatch(r -> Math.abs(r) < 1e-9),
        "After your sweep no row is exact, as one must be if the last move used the residuals as they then were.");
    Fit lopsided =
        new Fit(
            new double[1], Dataset.of(new double[][] {{-5}, {1}, {1}}, new double[] {-5, 2, 3}));
    exam.expect(
        () -> !weighted || lopsided.movedBy(CoordinateMae::sweep)[0] == 1,
        "In a sweep, the row with the largest |x| does not count for the most. Each row's weight is |xᵢⱼ|.");
    Fit hollow =
        new Fit(
            new double[] {1, 1}, Dataset.of(new double[][] {{0, 1}, {0, 2}}, new double[] {1, 3}));
    exam.expect(
        () -> hollow.movedBy(CoordinateMae::sweep)[0] == 1,
        "Your sweep moves a parameter whose column is all zeros.");
  }
}
