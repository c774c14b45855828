package descent.checks.coordinates;

import descent.checks.support.SweepProbe;
import descent.coordinates.ElasticNet;
import descent.core.Dataset;
import descent.diagnosis.Readings;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

public final class ElasticNetProbe extends SweepProbe {
  @Override
  public Readings read() {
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
}
