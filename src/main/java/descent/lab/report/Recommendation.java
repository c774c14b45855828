package descent.lab.report;

import descent.core.Dataset;
import descent.core.Experiment;
import descent.core.Metric;
import descent.core.Vectors;
import descent.lab.Cell;
import descent.lab.Curve;
import descent.lab.Plan;
import descent.rules.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Which run to use and why, and how well it predicts.
 *
 * @param scores each optimizer at its best, best first, and then what to hold them against
 * @param weights one for each feature, and the intercept's
 * @param predictions the actual and predicted targets of validation rows
 */
public record Recommendation(
    String advice,
    List<String> reasons,
    List<Score> scores,
    List<Weight> weights,
    List<double[]> predictions) {
  private static final int POINTS = 1000;

  /** A row of text. {@code work} counts the gradient evaluations until it came near. */
  public record Score(
      String name,
      String score,
      String batch,
      String rate,
      String loss,
      String rmse,
      String r2,
      String work) {
    List<String> cells() {
      return List.of(name, score, batch, rate, loss, rmse, r2, work);
    }
  }

  /** {@code value} is NaN if every run diverged. */
  public record Weight(String feature, double value, double optimum) {}

  static Recommendation of(Results results, Subject subject) {
    double[] mean = BestFit.meanOf(subject.problem().training());
    List<Score> scores = new ArrayList<>();
    results
        .board()
        .bestOfEach(Cell::variant)
        .forEach(each -> scores.add(score(each, results, subject)));
    scores.add(score(optimumsName(results.plan()), results.bestFit().optimum(), results, subject));
    scores.add(score("the mean", mean, results, subject));
    if (results.board().choice().isEmpty()) {
      return new Recommendation(
          "Every run diverged. Try lower --rates.",
          List.of(),
          scores,
          weights(null, results, subject),
          List.of());
    }

    Standing choice = results.board().choice().orElseThrow();
    Advice advice = new Advice(results, choice);
    Dataset validation = subject.problem().validation();
    double[] theta = results.comparison().finalTheta(choice.cell(), results.seed());
    List<String> reasons = new ArrayList<>(advice.reasons());
    Score own = scores.get(0);
    Score plain = scores.get(scores.size() - 1);
    reasons.add(
        "On the validation rows its RMSE is %s and R² %s, against %s and %s for predicting the mean."
            .formatted(own.rmse, own.r2, plain.rmse, plain.r2));
    if (choice.run().finalLoss()
        >= results.comparison().parts().loss(results.plan().metric()).value(mean, validation)) {
      reasons.add("That is no better than the mean, so do not rely on these weights.");
    }
    List<double[]> predictions =
        IntStream.range(0, Math.min(POINTS, validation.rows()))
            .mapToObj(i -> new double[] {validation.y()[i], Vectors.dot(validation.x()[i], theta)})
            .toList();
    return new Recommendation(
        advice.headline(), reasons, scores, weights(theta, results, subject), predictions);
  }

  static String optimumsName(Plan plan) {
    return plan.metric() == Metric.MSE ? "the closed form" : "the optimum of the MAE";
  }

  /** θ is null if there is no run to use. */
  private static List<Weight> weights(double[] theta, Results results, Subject subject) {
    double[] optimum = subject.ownUnits().apply(results.bestFit().optimum());
    double[] own = theta == null ? null : subject.ownUnits().apply(theta);
    return IntStream.range(0, optimum.length)
        .mapToObj(
            j ->
                new Weight(
                    j < optimum.length - 1 ? subject.features().get(j) : "(intercept)",
                    own == null ? Double.NaN : own[j],
                    optimum[j]))
        .toList();
  }

  private static Score score(Standing standing, Results results, Subject subject) {
    Cell cell = standing.cell();
    Curve run = standing.run();
    if (standing.diverged()) {
      return new Score(cell.variant(), "diverged", "", "", "", "", "", "");
    }
    double mse = run.mse().validation()[run.steps() - 1];
    return new Score(
        cell.variant(),
        Amounts.of(standing.score()),
        "" + cell.batch(),
        Digits.exactly(cell.rate()),
        subject.loss(results.plan().metric(), run.finalLoss()),
        Amounts.in(subject.unit(), Math.sqrt(mse)),
        explained(mse, subject.problem().validation()),
        Amounts.count(standing.reach() * cell.batch()));
  }

  private static Score score(String name, double[] theta, Results results, Subject subject) {
    Experiment parts = results.comparison().parts();
    Metric metric = results.plan().metric();
    Dataset validation = subject.problem().validation();
    double mse = parts.loss(Metric.MSE).value(theta, validation);
    return new Score(
        name,
        "",
        "",
        "",
        subject.loss(metric, parts.loss(metric).value(theta, validation)),
        Amounts.in(subject.unit(), Math.sqrt(mse)),
        explained(mse, validation),
        "");
  }

  /** R² is undefined where the target does not vary. */
  private static String explained(double mse, Dataset validation) {
    return StatUtils.min(validation.y()) == StatUtils.max(validation.y())
        ? "undefined"
        : Amounts.share(1 - mse / StatUtils.populationVariance(validation.y()));
  }
}
