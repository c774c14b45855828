package descent.docs;

import static descent.core.Vectors.residuals;

import descent.batching.Epochs;
import descent.batching.FullBatch;
import descent.batching.MiniBatch;
import descent.batching.Stochastic;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Numbers;
import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Optimizer;
import descent.course.Exercise;
import descent.curvature.ConjugateGradient;
import descent.curvature.Lbfgs;
import descent.curvature.LineSearch;
import descent.curvature.Newton;
import descent.large.Fista;
import descent.large.Svrg;
import descent.losses.Mae;
import descent.losses.Mse;
import descent.losses.Rss;
import descent.modern.Clipping;
import descent.modern.Muon;
import descent.modern.WarmupCosine;
import descent.moreoptimizers.Adafactor;
import descent.moreoptimizers.Shampoo;
import descent.optimizers.Sgd;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.TriConsumer;
import org.apache.commons.math3.util.MathArrays;

/** Three steps of an exercise that has no rule in its descriptor, as its solution takes them. */
final class WorkedSteps {
  private static final Quadratic VALLEY = Quadratic.along(1, 3);

  private WorkedSteps() {}

  static String of(Exercise exercise) {
    return switch (exercise.id()) {
      case "rss" -> residuals();
      case "mse" -> descent(new Mse());
      case "mae" -> descent(new Mae());
      case "full-batch" -> batches("N = 5", new FullBatch(5));
      case "stochastic" -> batches("N = 5", new Stochastic(5));
      case "mini-batch" -> batches("N = 5, B = 2", new MiniBatch(5, 2));
      case "epochs" -> batches("N = 5, B = 2", new Epochs(5, 2));
      case "clipping" -> clipped();
      case "warmup-cosine" ->
          steps("With W = 2 and T = 4.", "f", t -> WarmupCosine.factor(t, 2, 4));
      case "line-search" ->
          moves("Along −g, from a first rate of 1 with c = 0.5", WorkedSteps::searched);
      case "newton" ->
          moves(
              "With λ = 1",
              theta -> Newton.minimize(theta, VALLEY, at -> VALLEY.curvature(), 1, 1));
      case "muon" ->
          moves(
              "As a matrix of one row, with μ = 0.5 and η = 0.1",
              stepsOf(new Muon(1, 2, 0.5), 0.1));
      case "adafactor" ->
          moves(
              "As a matrix of one row, with η = 0.1 and PyTorch's other defaults",
              stepsOf(new Adafactor(1, 2, 0.8, 0x1p-52, 1e-3, 1), 0.1));
      case "shampoo" ->
          moves(
              "As a matrix of one row, with ε = 0.0001 and η = 0.1",
              stepsOf(new Shampoo(1, 2, 1e-4), 0.1));
      case "lbfgs" -> moves("With a memory of 2 and η = 0.5", stepsOf(new Lbfgs(2), 0.5));
      case "conjugate-gradient" ->
          steps(
              "With A diagonal, of 1, 2 and 3, and b = [1, 1, 1].",
              "θ",
              t ->
                  ConjugateGradient.solve(
                      Quadratic.along(1, 2, 3)::gradient, new double[] {1, 1, 1}, t));
      case "svrg" ->
          onRows(
              new Fit(new double[] {2}, Dataset.of(new double[][] {{1}, {2}}, new double[] {3, 1})),
              "On the MSE at η = 0.1, with the rows 0, 1 and 0 as batches",
              (theta, data, t) ->
                  Svrg.epoch(
                      theta,
                      new Mse(),
                      data,
                      List.of(new int[] {0}, new int[] {1}, new int[] {0}).subList(0, t),
                      0.1));
      case "fista" ->
          onRows(
              Golden.of("fista", "worked").fit(),
              "With α = 1 and η = 0.5",
              (theta, data, t) -> Fista.fit(theta, data, 1, 0.5, t));
      default -> throw new AssertionError(exercise.id() + " has a page, but no worked steps.");
    };
  }

  private static String residuals() {
    Fit fit = Golden.of("rss", "worked").fit();
    double[] r = Rss.residuals(fit.theta(), fit.data());
    List<List<String>> rows = new ArrayList<>(List.of(List.of("x", "prediction", "y", "r")));
    for (int i = 0; i < r.length; i++) {
      double[] x = fit.data().x()[i];
      rows.add(shown(x, Rss.predict(fit.theta(), x), fit.data().y()[i], r[i]));
    }
    return "With θ = %s, these rows give J = %s.\n\n%s"
        .formatted(
            Numbers.show(fit.theta()),
            Numbers.show(Rss.sumOfSquares(fit.theta(), fit.data())),
            Markdown.table(rows));
  }

  private static String descent(Loss loss) {
    Fit fit = Golden.of("mse", "worked").fit();
    double[] theta = fit.theta();
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("step", "θ before it", "r", "J", "g")));
    for (int step = 1; step <= 3; step++) {
      Dataset data = fit.data();
      rows.add(
          shown(
              step,
              theta,
              Rss.residuals(theta, data),
              loss.value(theta, data),
              loss.gradient(theta, data)));
      new Sgd().step(theta, loss.on(data), 0.05);
    }
    return "Plain descent at η = 0.05, on `"
        + Fit.show(fit.data())
        + "`.\n\n"
        + Markdown.table(rows);
  }

  private static String batches(String settings, Batching batching) {
    Random random = new Random(1);
    List<List<String>> rows = new ArrayList<>(List.of(List.of("step", "batch")));
    IntStream.rangeClosed(1, 3).forEach(step -> rows.add(shown(step, batching.next(random))));
    return "With " + settings + " and `new Random(1)`.\n\n" + Markdown.table(rows);
  }

  private static String clipped() {
    double[][] gradients = {{6, -8}, {3, -4}, {0.3, -0.4}};
    return steps(
        "With c = 5, for the gradients " + Numbers.show(gradients) + ".",
        "clipped",
        t -> new Clipping(new Gradients(gradients).objective(t), 5).gradient(new double[2]));
  }

  private static void searched(double[] theta) {
    double[] downhill = MathArrays.scale(-1, VALLEY.gradient(theta));
    double rate = LineSearch.backtrack(theta, VALLEY, downhill, 1, 0.5);
    Arrays.setAll(theta, j -> theta[j] + rate * downhill[j]);
  }

  private static Consumer<double[]> stepsOf(Optimizer optimizer, double rate) {
    return theta -> optimizer.step(theta, VALLEY, rate);
  }

  private static String moves(String settings, Consumer<double[]> move) {
    return steps(
        settings + ", on J = (θ₀² + 3θ₁²)/2 from θ = [2, 1].",
        "θ",
        Runs.walk(new double[] {2, 1}, 3, move)::get);
  }

  private static String onRows(
      Fit fit, String settings, TriConsumer<double[], Dataset, Integer> firstSteps) {
    return steps(
        settings + ", from `" + fit + "`.",
        "θ",
        t -> fit.movedBy((theta, data) -> firstSteps.accept(theta, data, t)));
  }

  private static String steps(String settings, String name, IntFunction<Object> result) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("step", name)));
    IntStream.rangeClosed(1, 3).forEach(step -> rows.add(shown(step, result.apply(step))));
    return settings + "\n\n" + Markdown.table(rows);
  }

  private static List<String> shown(Object... cells) {
    return Stream.of(cells).map(Numbers::show).toList();
  }
}
