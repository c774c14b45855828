package descent.lab.data;

import descent.core.Dataset;
import descent.io.DataError;
import descent.io.Phrases;
import descent.io.Text;
import descent.lab.LeastSquares;
import descent.lab.PaperProblem;
import descent.lab.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A user's CSV file as numbers.
 *
 * @param unit the target's currency or percent sign, or ""
 * @param data with a last column of ones, for the intercept
 * @param account what was used, encoded and dropped, in sentences
 */
public record Table(
    List<String> features, String target, String unit, Dataset data, List<String> account) {
  private static final long MAX_BYTES = 100_000_000;
  private static final int ROWS_TO_RANK_BY = 30;

  /** Measurements seldom leave less of the target's variance unexplained. */
  private static final double EXACT = 1e-4;

  public static Table read(Path file, TableOptions options) throws IOException {
    if (Files.isDirectory(file)) {
      throw new DataError("This is a folder. Give --data a CSV file.");
    }
    if (Files.size(file) > MAX_BYTES) {
      throw new DataError("The file is past the limit of 100 MB. Use a sample of its rows.");
    }
    return new TableReader(file, options).table();
  }

  /** Returns the reasons to doubt a comparison on this table's {@link #toProblem problem}. */
  public List<String> warnings(Problem problem) {
    List<String> warnings = new ArrayList<>();
    Dataset training = problem.training();
    LeastSquares fit = new LeastSquares(training);
    double[] theta = fit.minimum();
    double variance = StatUtils.populationVariance(training.y());
    if (StatUtils.min(training.y()) == StatUtils.max(training.y())) {
      warnings.add(target + " is the same in every training row, so there is nothing to predict.");
    } else if (training.rows() <= training.columns()) {
      warnings.add(
          "There are %d weights and only %d training rows, so any target would fit exactly. Use more rows, or --ignore some columns."
              .formatted(training.columns(), training.rows()));
    } else if (fit.mse(theta) < EXACT * variance) {
      List<String> holders =
          IntStream.range(0, features.size())
              .filter(j -> theta[j] * theta[j] > 10 * EXACT * variance)
              .mapToObj(features::get)
              .toList();
      warnings.add(
          "The fit is almost exact, so the features must hold the target: %s follows from %s. If that is not meant, leave them out with --ignore."
              .formatted(target, FileNotes.listed(holders)));
    }
    int heldOut = problem.validation().rows();
    if (heldOut < ROWS_TO_RANK_BY) {
      warnings.add(
          "With only %s, there are too few to rank by: close runs may swap places by chance."
              .formatted(Phrases.counted(heldOut, "validation row")));
    }
    return warnings.stream().map(warning -> "Warning: " + Text.oneLine(warning)).toList();
  }

  /** Returns a way to turn the θ of {@link #toProblem} into weights of the file's own numbers. */
  public UnaryOperator<double[]> ownUnits() {
    return new Standardiser(PaperProblem.splitLikeThePaper(data).training())::undo;
  }

  /**
   * Splits the rows as the paper does, and standardises the features on the training rows. Runs
   * start at 0, so that the order of the columns makes no difference.
   */
  public Problem toProblem() {
    Problem split = PaperProblem.splitLikeThePaper(data);
    Standardiser scale = new Standardiser(split.training());
    return new Problem(
        scale.apply(split.training()), scale.apply(split.validation()), new double[data.columns()]);
  }
}
