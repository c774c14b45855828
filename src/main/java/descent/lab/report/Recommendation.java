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
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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

  /** A row of text. {@code settles} counts gradient evaluations. */
  public record Score(
      String name, String batch, String rate, String loss, String rmse, String r2, String settles) {
    List<String> cells() {
      return List.of(name, batch, rate, loss, rmse, r2, settles);
    }
  }

  /** {@code value} is NaN if every run diverged. */
  public record Weight(String feature, double value, double optimum) {}

  static Recommendation of(Results results, Subject subject) {
    BestFit bestFit = results.bestFit();
    Dataset validation = subject.problem().validation();
    List<Curve> best =
        bestFit.bestOfEach(results.curves(), Cell::variant).stream()
            .sorted(bestFit.bestFirst())
            .toList();
    Curve winner = best.get(0);
    double[] theta = results.comparison().finalTheta(winner.cell(), results.seed());
    double[] mean = BestFit.meanOf(subject.problem().training());

    List<Score> scores = new ArrayList<>();
    best.forEach(run -> scores.add(score(run, bestFit, validation)));
    scores.add(score(optimumsName(results.plan()), bestFit.optimum(), results));
    scores.add(score("the mean", mean, results));

    double[] own = subject.ownUnits().apply(theta);
    double[] optimum = subject.ownUnits().apply(bestFit.optimum());
    List<Weight> weights = new ArrayList<>();
    for (int j = 0; j < own.length; j++) {
      String feature = j < own.length - 1 ? subject.features().get(j) : "(intercept)";
      weights.add(new Weight(feature, winner.diverged() ? Double.NaN : own[j], optimum[j]));
    }
    if (winner.diverged()) {
      return new Recommendation(
          "Every run diverged. Try lower --rates.", List.of(), scores, weights, List.of());
    }
    List<double[]> predictions =
        IntStream.range(0, Math.min(POINTS, validation.rows()))
            .mapToObj(i -> new double[] {validation.y()[i], Vectors.dot(validation.x()[i], theta)})
            .toList();
    Cell cell = winner.cell();
    String advice =
        "Use %s%s, at rate %s and batch %d."
            .formatted(
                cell.optimizer(),
                cell.momentum() == 0 ? "" : " with γ = " + cell.momentum(),
                Digits.exactly(cell.rate()),
                cell.batch());
    return new Recommendation(
        advice, reasons(results, winner, scores), scores, weights, predictions);
  }

  static String optimumsName(Plan plan) {
    return plan.metric() == Metric.MSE ? "the closed form" : "the optimum of the MAE";
  }

  static String number(double value) {
    return Digits.as("%.5g", value);
  }

  private static List<String> reasons(Results results, Curve winner, List<Score> scores) {
    BestFit bestFit = results.bestFit();
    String optimum = optimumsName(results.plan());
    Score own = scores.get(0);
    Score mean = scores.get(scores.size() - 1);
    long asGood =
        results.curves().stream().filter(run -> bestFit.excess(run) <= BestFit.AS_GOOD).count();
    List<String> reasons = new ArrayList<>();
    if (asGood == 0) {
      reasons.add(
          "No run ends within 1%% of %s on both splits, and this one comes nearest. More --steps%s may help."
              .formatted(optimum, results.tuned() ? "" : " or other --rates"));
    } else if (asGood == 1) {
      reasons.add("It alone ends within 1%% of %s on both splits.".formatted(optimum));
    } else {
      reasons.add(
          "Of the %d runs that end within 1%% of %s on both splits, it settles with the least work: %s gradient evaluations."
              .formatted(asGood, optimum, own.settles()));
    }
    reasons.add(
        "On the validation rows its RMSE is %s and R² %s, against %s and %s for predicting the mean."
            .formatted(own.rmse(), own.r2(), mean.rmse(), mean.r2()));
    double meanLoss =
        results
            .comparison()
            .parts()
            .loss(results.plan().metric())
            .value(
                BestFit.meanOf(results.comparison().problem().training()),
                results.comparison().problem().validation());
    if (winner.finalLoss() >= meanLoss) {
      reasons.add("That is no better than the mean, so do not rely on these weights.");
    }
    List<Double> rates = results.plan().rates();
    Set<String> cutOff =
        new LinkedHashSet<>(
            RateSearch.atEdge(results.curves(), bestFit, Collections.max(rates), false));
    cutOff.addAll(RateSearch.atEdge(results.curves(), bestFit, Collections.min(rates), true));
    if (!cutOff.isEmpty()) {
      reasons.add(
          "Rates beyond those tried might suit %s better.".formatted(String.join(", ", cutOff)));
    }
    return reasons;
  }

  private static Score score(Curve run, BestFit bestFit, Dataset validation) {
    Cell cell = run.cell();
    if (run.diverged()) {
      return new Score(cell.variant(), "", "", "diverged", "", "", "");
    }
    double mse = run.mse().validation()[run.steps() - 1];
    double cost = bestFit.cost(run);
    return new Score(
        cell.variant(),
        "" + cell.batch(),
        Digits.exactly(cell.rate()),
        number(run.finalLoss()),
        number(Math.sqrt(mse)),
        explained(mse, validation),
        Double.isFinite(cost) ? Digits.as("%,.0f", cost) : "never");
  }

  private static Score score(String name, double[] theta, Results results) {
    Experiment parts = results.comparison().parts();
    Dataset validation = results.comparison().problem().validation();
    double mse = parts.loss(Metric.MSE).value(theta, validation);
    return new Score(
        name,
        "",
        "",
        number(parts.loss(results.plan().metric()).value(theta, validation)),
        number(Math.sqrt(mse)),
        explained(mse, validation),
        "");
  }

  /** R² is undefined where the target does not vary. */
  private static String explained(double mse, Dataset validation) {
    double share = 1 - mse / StatUtils.populationVariance(validation.y());
    return StatUtils.min(validation.y()) == StatUtils.max(validation.y())
        ? "undefined"
        : Digits.as(share > -100 ? "%.4f" : "%.3g", share);
  }
}
