package descent.checks.deriving;

import descent.checks.support.Bowl;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.deriving.Prox;
import descent.deriving.Rates;
import descent.deriving.Secant;
import descent.deriving.Wolfe;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture shrunk() {
    double[] v = Runs.evenly(-3, 3, 61);
    DoubleUnaryOperator l1 = at -> Prox.l1(new double[] {at}, 1)[0];
    DoubleUnaryOperator squared = at -> Prox.squaredL2(new double[] {at}, 1)[0];
    ToDoubleFunction<DoubleUnaryOperator> zeros =
        step -> Arrays.stream(v).map(step).filter(x -> Math.abs(x) < 1e-6).count();
    return new Picture(
        new Plot(
            "where your steps take v",
            Plot.Axis.linear("v", -3, 3),
            Plot.Axis.linear("x", -2, 2),
            List.of(
                Plot.Line.of("your squaredL2", Plot.Ink.OTHER, v, squared),
                Plot.Line.of("your l1", Plot.Ink.YOURS, v, l1))),
        Map.of("zeros", zeros.applyAsDouble(l1), "others", zeros.applyAsDouble(squared)));
  }

  public static Picture learned() {
    RealMatrix hessian = StandIns.hessian(new Bowl(6, 1).data());
    Random random = new Random(1);
    double[][] b = new double[6][6];
    double[] errors = new double[8];
    for (int k = 0; k < errors.length; k++) {
      double[] s = random.doubles(6, -1, 1).toArray();
      b = Secant.update(b, s, hessian.operate(s));
      errors[k] =
          Math.max(1e-16, hessian.subtract(MatrixUtils.createRealMatrix(b)).getFrobeniusNorm());
    }
    return new Picture(
        new Plot(
            "how far your B is from the Hessian",
            Plot.Axis.linear("step", 1, errors.length),
            Plot.Axis.log("error", 1e-16, 10),
            List.of(Plot.Line.counted("", Plot.Ink.YOURS, errors))),
        Map.of("before", errors[4], "after", errors[5]));
  }

  public static Picture tries() {
    DoubleUnaryOperator value = rate -> Math.exp(rate / 5) - 0.6 * rate;
    DoubleUnaryOperator slope = rate -> Math.exp(rate / 5) / 5 - 0.6;
    List<double[]> asked = new ArrayList<>();
    DoubleUnaryOperator noted =
        rate -> {
          asked.add(new double[] {rate, value.applyAsDouble(rate)});
          return rate;
        };
    double rate = Wolfe.search(noted.andThen(value), noted.andThen(slope), 0.01, 0.1);
    return new Picture(
        new Plot(
            "your tries (o), and your answer (+)",
            Plot.Axis.linear("η", 0, 10),
            Plot.Axis.linear("φ", -0.5, 1.5),
            List.of(
                Plot.Line.of("", Plot.Ink.OTHER, Runs.evenly(0, 10, 80), value),
                new Plot.Line("", Plot.Ink.DOTS, asked.toArray(double[][]::new)),
                Plot.Line.of("", Plot.Ink.GOAL, new double[] {rate}, value))),
        Map.of(
            "calls",
            (double) asked.size(),
            "rate",
            rate,
            "level",
            Math.abs(slope.applyAsDouble(rate) / slope.applyAsDouble(0))));
  }

  public static Picture forecasts() {
    double[] kappas = Runs.powers(0.5, 4, 15);
    DoubleUnaryOperator descent = kappa -> Rates.descent(1, kappa, 1e-6).steps();
    DoubleUnaryOperator momentum = kappa -> Rates.momentum(1, kappa, 1e-6).steps();
    DoubleUnaryOperator best = kappa -> Rates.conjugateGradients(1, kappa, 1e-6);
    return new Picture(
        new Plot(
            "your forecasts, for a millionth of the loss",
            Plot.Axis.log("κ", 3, 1e4),
            Plot.Axis.log("steps", 5, 5e4),
            List.of(
                Plot.Line.of("descent", Plot.Ink.OTHER, kappas, descent),
                Plot.Line.of("momentum", Plot.Ink.YOURS, kappas, momentum),
                Plot.Line.of("conjugate gradients", Plot.Ink.OTHER, kappas, best))),
        Map.of(
            "descent",
            descent.applyAsDouble(1e4),
            "momentum",
            momentum.applyAsDouble(1e4),
            "best",
            best.applyAsDouble(1e4)));
  }
}
