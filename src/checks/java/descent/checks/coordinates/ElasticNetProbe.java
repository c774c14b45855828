package descent.checks.coordinates;

import descent.checks.support.Fit;
import descent.checks.support.SweepProbe;
import descent.coordinates.ElasticNet;
import descent.core.Dataset;
import descent.diagnosis.Code;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

public final class ElasticNetProbe extends SweepProbe implements Probe.Remarking {
  @Override
  public Readings read(boolean fresh) {
    Fit fit = fit(fresh);
    Dataset rows = Dataset.of(new double[][] {{1}, {1}, {1}}, new double[] {0, 0, 6});
    double[][] candidates = {{4}, {0}, {1}, {7}, {3}, {5}};
    return new Readings()
        .numbers(
            "fits", () -> fit.movedBy((theta, data) -> ElasticNet.fit(theta, data, 0.6, 0.7, 2)))
        .numbers(
            "an empty column",
            () -> empty.movedBy((theta, data) -> ElasticNet.fit(theta, data, 0.4, 1, 1)))
        .numbers(
            "paths",
            () ->
                MathArrays.concatenate(ElasticNet.path(fit.data(), new double[] {2, 0.3}, 0.7, 1)))
        .counts("choices", () -> IntStream.of(ElasticNet.best(candidates, rows)));
  }

  @Override
  public void examine(Examination exam) {
    double alpha = exam.near(0.6);
    double rho = exam.near(0.7);
    examineSweep(
        exam,
        Map.of("α", alpha, "ρ", rho),
        curvatureAndPull()
            + "S = sign(z)max(abs(z) − αρ, 0)\nnew = S / (c + α(1 − ρ))\nδ = new − θⱼ\nθⱼ ← new",
        curvatureAndPull() + "θⱼ ← z / c",
        (theta, data) -> ElasticNet.fit(theta, data, alpha, rho, 1));
    SmallFit fit = SmallFit.of(exam);
    examineRepeats(
        exam,
        fit,
        (start, sweeps) ->
            start.movedBy((theta, data) -> ElasticNet.fit(theta, data, alpha, rho, sweeps)));
    // The path is judged by the student's own fit.
    BiFunction<double[], Double, double[]> fitted =
        (from, at) ->
            new Fit(from, fit.data())
                .movedBy((theta, data) -> ElasticNet.fit(theta, data, at, rho, 1));
    Supplier<double[][]> path =
        () -> ElasticNet.path(fit.data(), new double[] {alpha, 0.1}, rho, 1);
    exam.expect(
        () -> MathArrays.distance(path.get()[0], fitted.apply(new double[2], alpha)) < 1e-9,
        "The first θ of your path is not your own fit from θ = 0 for the first α. Each entry needs its own copy.");
    exam.expect(
        () ->
            MathArrays.distance(
                    path.get()[1], fitted.apply(fitted.apply(new double[2], alpha), 0.1))
                < 1e-9,
        "The second θ of your path is not your own fit for the second α, starting where the first ended.");
    Dataset rows = Dataset.of(new double[][] {{1}, {1}, {1}}, new double[] {0, 0, 6});
    BooleanSupplier finds =
        () -> ElasticNet.best(new double[][] {{4}, {0}, {1.5}, {7}, {3}, {5}}, rows) == 2;
    exam.expect(
        finds, "Your best does not return the index of the θ with the least squared error.");
    exam.expect(
        () -> !finds.getAsBoolean() || ElasticNet.best(new double[][] {{7}, {1}, {3}}, rows) != 2,
        "Of two equally good θ, your best returns the last. It should be the first.");
  }

  @Override
  public Optional<String> remark(Code code) {
    return remarkOnCost((theta, data) -> ElasticNet.fit(theta, data, 0.01, 0.5, 1));
  }
}
