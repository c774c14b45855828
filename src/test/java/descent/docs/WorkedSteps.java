package descent.docs;

import descent.batching.Epochs;
import descent.batching.FullBatch;
import descent.batching.MiniBatch;
import descent.batching.Stochastic;
import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Numbers;
import descent.core.Batching;
import descent.core.Dataset;
import descent.core.Loss;
import descent.course.Exercise;
import descent.losses.Mae;
import descent.losses.Mse;
import descent.losses.Rss;
import descent.optimizers.Sgd;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three steps of a loss or a batching, as its solution takes them. */
final class WorkedSteps {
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

  private static List<String> shown(Object... cells) {
    return Stream.of(cells).map(Numbers::show).toList();
  }
}
