package descent.checks.losses;

import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.diagnosis.SmallFit;
import descent.losses.NumericalGradient;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

public final class NumericalGradientProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    ToDoubleFunction<double[]> loss = NumericalGradientProbe::surface;
    double h = fresh ? 0.07 : 0.3;
    return new Readings()
        .numbers(
            "forward differences",
            () -> NumericalGradient.forward(loss, new double[] {0.4, 1.3}, h))
        .numbers(
            "central differences",
            () -> NumericalGradient.central(loss, new double[] {0.4, 1.3}, h))
        .fact(
            "θ is left as it was",
            () -> {
              double[] theta = {1e-20, 0.1};
              NumericalGradient.forward(loss, theta, 0.3);
              return Arrays.equals(theta, new double[] {1e-20, 0.1});
            });
  }

  @Override
  public void examine(Examination exam) {
    double[] theta = exam.near(new double[] {0.4, 1.3});
    double h = exam.near(0.3);
    Map<String, Double> known = new HashMap<>(Map.of("h", h, "here", surface(theta)));
    for (int j = 0; j < 2; j++) {
      for (int side : new int[] {1, -1}) {
        double[] point = theta.clone();
        point[j] += side * h;
        known.put((side > 0 ? "ahead" : "behind") + "₀₁".charAt(j), surface(point));
      }
    }
    Map<String, Differences> methods =
        Map.of("forward", NumericalGradient::forward, "central", NumericalGradient::central);
    for (String name : List.of("forward", "central")) {
      Differences method = methods.get(name);
      String line =
          name.equals("forward") ? "gⱼ = (aheadⱼ − here) / h" : "gⱼ = (aheadⱼ − behindⱼ) / 2h";
      exam.mark(
          line.replace('ⱼ', '₀') + "\n" + line.replace('ⱼ', '₁'),
          "ahead and behind are J with one parameter nudged by h, and here is J(θ).",
          known,
          () ->
              SmallFit.entries("g", method.of(NumericalGradientProbe::surface, theta.clone(), h)));
      exam.judge(() -> judgePoints(name, method, theta, h));
      exam.expect(
          () -> {
            double[] given = {1e-20, 0.1};
            method.of(NumericalGradientProbe::surface, given, h);
            return Arrays.equals(given, new double[] {1e-20, 0.1});
          },
          "Your " + name + " does not leave θ exactly as it found it.");
    }
  }

  private interface Differences {
    double[] of(ToDoubleFunction<double[]> loss, double[] theta, double h);
  }

  private static double surface(double[] at) {
    return Math.exp(at[0]) * at[1] * at[1] * at[1];
  }

  /** Looks at the points at which J is asked for. */
  private static Optional<Finding> judgePoints(
      String name, Differences method, double[] theta, double h) {
    List<Finding> wrong = new ArrayList<>();
    method.of(
        at -> {
          double[] moved =
              DoubleStream.of(at[0] - theta[0], at[1] - theta[1])
                  .map(by -> Math.abs(by) / h)
                  .filter(by -> by > 1e-9)
                  .toArray();
          int line = Examination.caller(NumericalGradient.class);
          if (moved.length > 1) {
            wrong.add(
                Finding.seenAt(
                    line,
                    "Your "
                        + name
                        + " asks for J with two parameters nudged at once. An earlier nudge is still there."));
          } else if (moved.length == 1 && Math.abs(moved[0] - 1) > 1e-9) {
            wrong.add(
                Finding.seenAt(
                    line, "Your " + name + " asks for J at a point that is not h away from θ."));
          }
          return surface(at);
        },
        theta.clone(),
        h);
    return wrong.stream().findFirst();
  }
}
