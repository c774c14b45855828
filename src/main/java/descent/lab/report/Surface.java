package descent.lab.report;

import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.lab.LeastSquares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The optimizers' paths over a loss that can be drawn: the MSE of one feature and an intercept.
 *
 * @param gram XᵀX/N, from which the page draws the contours about the minimum
 * @param paths each step's weight and intercept, by optimizer
 */
record Surface(
    int feature,
    double rate,
    double[] minimum,
    double[][] gram,
    Map<String, List<double[]>> paths) {
  private static final int STEPS = 150;
  private static final double RATE = 0.1;

  /** Takes the first feature that varies. */
  static Surface of(Experiment parts, Dataset sample, double[] start) {
    int last = sample.columns() - 1;
    int feature =
        IntStream.range(0, last)
            .filter(j -> StatUtils.variance(sample.column(j)) > 0)
            .findFirst()
            .orElse(0);
    Dataset data =
        Dataset.of(
            Arrays.stream(sample.x())
                .map(row -> new double[] {row[feature], 1})
                .toArray(double[][]::new),
            sample.y());
    Map<String, List<double[]>> paths = new LinkedHashMap<>();
    for (Method method : Method.values()) {
      Optimizer optimizer = parts.optimizer(method, 2, 0.9);
      double[] theta = {start[feature], start[last]};
      List<double[]> path = new ArrayList<>(List.of(Report.rounded(theta)));
      for (int step = 0; step < STEPS; step++) {
        // Adadelta is meant to run at a rate of 1, and hardly moves at any other.
        optimizer.step(
            theta, parts.loss(Metric.MSE).on(data), method == Method.ADADELTA ? 1 : RATE);
        path.add(Report.rounded(theta));
      }
      paths.put(method.name().toLowerCase(Locale.ROOT), path);
    }
    double mean = StatUtils.mean(data.column(0));
    double[][] gram = {{StatUtils.sumSq(data.column(0)) / data.rows(), mean}, {mean, 1}};
    return new Surface(feature, RATE, new LeastSquares(data).minimum(), gram, paths);
  }
}
