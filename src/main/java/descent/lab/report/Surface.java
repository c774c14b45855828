package descent.lab.report;

import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.lab.Box;
import descent.lab.Contours;
import descent.lab.LeastSquares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/**
 * The optimizers' paths over a loss that can be drawn: the MSE of one feature and an intercept.
 *
 * @param paths each step's weight and intercept, by optimizer
 */
record Surface(int feature, double[] minimum, Box box, List<float[]> contours, List<Trail> paths) {
  private static final int STEPS = 150;
  private static final double RATE = 0.1;

  record Trail(String optimizer, double rate, List<float[]> points) {}

  /** Takes the first feature that varies. */
  static Surface of(Results results, Dataset sample) {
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
    double[] all = results.comparison().problem().start();
    double[] start = {all[feature], all[last]};
    LeastSquares bowl = new LeastSquares(data);
    double[] minimum = bowl.minimum();
    double distance = MathArrays.distance(start, minimum);
    Box box = Box.around(minimum[0], minimum[1], distance > 0 ? 1.6 * distance : 1);
    return new Surface(
        feature,
        minimum,
        box,
        Contours.joined(Contours.of(bowl::mse, box, 12)),
        Arrays.stream(Method.values())
            .map(method -> path(results, method, data, start.clone()))
            .toList());
  }

  private static Trail path(Results results, Method method, Dataset data, double[] theta) {
    // Adadelta is meant to run at a rate of 1, and hardly moves at any other.
    double rate = method == Method.ADADELTA ? 1 : RATE;
    // A constant rate suits a target of any size, and an adaptive one does not.
    if (results.tuned()
        && !List.of(Method.SGD, Method.MOMENTUM, Method.NESTEROV).contains(method)) {
      rate = results.bestRate(method, 0, Collections.max(results.plan().batches()));
    }
    Experiment parts = results.comparison().parts();
    Optimizer optimizer = parts.optimizer(method, 2, 0.9);
    List<float[]> points = new ArrayList<>();
    while (points.size() <= STEPS && Math.hypot(theta[0], theta[1]) < Float.MAX_VALUE) {
      points.add(new float[] {(float) theta[0], (float) theta[1]});
      optimizer.step(theta, parts.loss(Metric.MSE).on(data), rate);
    }
    return new Trail(method.name().toLowerCase(Locale.ROOT), rate, points);
  }
}
