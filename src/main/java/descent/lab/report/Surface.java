package descent.lab.report;

import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.core.Vectors;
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
 * The optimizers' paths over a loss that can be drawn: the MSE of two weights, with the others held
 * at their best.
 *
 * @param across the column of the weight that runs across, and {@code up} that of the other
 */
record Surface(
    int across, int up, double[] minimum, Box box, List<float[]> contours, List<Trail> paths) {
  private static final int STEPS = 150;
  private static final double RATE = 0.1;

  record Trail(String optimizer, double rate, List<float[]> points) {}

  static Surface of(Results results, Dataset sample) {
    double[] best = new LeastSquares(sample).minimum();
    double[] all = results.comparison().problem().start();
    int[] pair = mostBent(sample, MathArrays.ebeSubtract(all, best));
    double[] others = best.clone();
    others[pair[0]] = 0;
    others[pair[1]] = 0;
    Dataset data =
        Dataset.of(
            Arrays.stream(sample.x())
                .map(row -> new double[] {row[pair[0]], row[pair[1]]})
                .toArray(double[][]::new),
            IntStream.range(0, sample.rows())
                .mapToDouble(i -> sample.y()[i] - Vectors.dot(sample.x()[i], others))
                .toArray());
    double[] start = {all[pair[0]], all[pair[1]]};
    LeastSquares bowl = new LeastSquares(data);
    double[] minimum = bowl.minimum();
    double distance = MathArrays.distance(start, minimum);
    Box box = Box.around(minimum[0], minimum[1], distance > 0 ? 1.6 * distance : 1);
    return new Surface(
        pair[0],
        pair[1],
        minimum,
        box,
        Contours.joined(Contours.of(bowl::mse, box, 12)),
        Arrays.stream(Method.values())
            .map(method -> path(results, method, data, start.clone()))
            .toList());
  }

  /** Returns the two columns on which the first gradient misses the minimum by the most. */
  private static int[] mostBent(Dataset sample, double[] offset) {
    double[][] columns =
        IntStream.range(0, offset.length).mapToObj(sample::column).toArray(double[][]::new);
    double[] squares = Arrays.stream(columns).mapToDouble(StatUtils::sumSq).toArray();
    int[] pair = {0, offset.length - 1};
    double widest = -1;
    for (int i = 0; i < offset.length; i++) {
      for (int j = i + 1; j < offset.length; j++) {
        double shared = Vectors.dot(columns[i], columns[j]);
        double across = squares[i] * offset[i] + shared * offset[j];
        double up = shared * offset[i] + squares[j] * offset[j];
        double miss = Math.abs(offset[i] * up - offset[j] * across) / Math.hypot(across, up);
        // Constant or dependent columns have no one minimum.
        if (shared * shared < 0.999 * squares[i] * squares[j] && miss > widest) {
          widest = miss;
          pair = new int[] {i, j};
        }
      }
    }
    return pair;
  }

  private static Trail path(Results results, Method method, Dataset data, double[] theta) {
    // Adadelta is meant to run at a rate of 1, and hardly moves at any other.
    double rate = method == Method.ADADELTA ? 1 : RATE;
    // A constant rate suits a target of any size, and an adaptive one does not.
    if (results.tuned() && !Claim.CONSTANT_RATE.contains(method)) {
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
