package descent.checks.losses;

import descent.checks.support.Fit;
import descent.checks.support.Golden;
import descent.checks.support.Readings;
import descent.core.Dataset;
import descent.core.Loss;
import descent.losses.Mae;
import descent.losses.Mse;
import descent.losses.NormalEquation;
import descent.losses.NumericalGradient;
import descent.losses.Rss;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

/** Takes the readings by which this chapter's mistakes are told apart. */
public final class Probe implements Function<String, Readings> {
  private final Fit fit = Golden.of("mse", "tall").fit();

  @Override
  public Readings apply(String id) {
    return switch (id) {
      case "rss" -> rss();
      case "mse" -> loss(() -> new Mse());
      case "mae" -> loss(() -> new Mae());
      case "numerical-gradient" -> differences();
      default -> closedForm();
    };
  }

  private Readings rss() {
    return new Readings()
        .number("predictions", () -> Rss.predict(fit.theta(), fit.data().x()[0]))
        .numbers("residuals", () -> Rss.residuals(new double[] {3.3, 4.1, 0.2}, fit.data()))
        .number("sums of squares", () -> Rss.sumOfSquares(fit.theta(), fit.data()))
        .fact(
            "the targets are left alone",
            () -> {
              Dataset data = fit.data();
              Rss.residuals(fit.theta(), data);
              return Arrays.equals(data.y(), fit.data().y());
            });
  }

  private Readings loss(Supplier<Loss> create) {
    double[] theta = {3.3, 4.1, 0.2};
    Fit kink = Golden.of("mse", "kink").fit();
    Fit close = Golden.of("mse", "close").fit();
    return new Readings()
        .number("values", () -> create.get().value(theta.clone(), fit.data()))
        .numbers("gradients", () -> create.get().gradient(theta.clone(), fit.data()))
        .numbers("a residual of 0", () -> create.get().gradient(kink.theta(), kink.data()))
        .numbers("tiny residuals", () -> create.get().gradient(close.theta(), close.data()))
        .numbers(
            "a second, smaller batch",
            () -> {
              Loss loss = create.get();
              double[] first = loss.gradient(theta.clone(), fit.data());
              return MathArrays.concatenate(
                  first, loss.gradient(theta.clone(), fit.data().select(0, 1)));
            });
  }

  private Readings differences() {
    ToDoubleFunction<double[]> loss = at -> Math.exp(at[0]) * at[1] * at[1] * at[1];
    return new Readings()
        .numbers(
            "forward differences",
            () -> NumericalGradient.forward(loss, new double[] {0.4, 1.3}, 0.3))
        .numbers(
            "central differences",
            () -> NumericalGradient.central(loss, new double[] {0.4, 1.3}, 0.3))
        .fact(
            "θ is left as it was",
            () -> {
              double[] theta = {1e-20, 0.1};
              NumericalGradient.forward(loss, theta, 0.3);
              return Arrays.equals(theta, new double[] {1e-20, 0.1});
            });
  }

  private Readings closedForm() {
    Dataset square = Golden.of("normal-equation", "square").data();
    double[][] wide = {{1, 2, 3}, {4, 5, 7}};
    double[][] sum = {{1, 0.1, 1.1}, {1, 0.7, 1.7}, {1, 0.2, 1.2}, {1, 0.9, 1.9}};
    double[][] large =
        Stream.of(sum).map(row -> MathArrays.scale(1e9 / 7, row)).toArray(double[][]::new);
    return new Readings()
        .numbers(
            "ordinary problems",
            () -> NormalEquation.solve(Golden.of("normal-equation", "tall").data()))
        .numbers("square problems", () -> NormalEquation.solve(square))
        .counts("too few rows", () -> refusal(wide, "rows"))
        .counts("dependent columns", () -> refusal(sum, "dependent|singular|rank"))
        .counts("large dependent columns", () -> refusal(large, "dependent|singular|rank"));
  }

  /** Returns 0 for an answer, 1 for a refusal that has one of the words, and 2 for any other. */
  private static IntStream refusal(double[][] x, String words) {
    Dataset data = Dataset.of(x, Arrays.copyOf(new double[] {1, 2, 3, 5}, x.length));
    try {
      NormalEquation.solve(data);
      return IntStream.of(0);
    } catch (IllegalArgumentException e) {
      return IntStream.of(
          String.valueOf(e.getMessage()).matches("(?is).*(" + words + ").*") ? 1 : 2);
    }
  }
}
