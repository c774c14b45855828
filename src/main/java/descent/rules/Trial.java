package descent.rules;

import java.util.Arrays;
import java.util.Random;

/**
 * The inputs for a run of an optimizer. The gradient in step t is curvature · θ + slopes[t].
 *
 * @param curvature null where the gradients are scripted
 */
public record Trial(
    double[] settings, double[] start, double[] rates, double[][] slopes, double[][] curvature) {
  /** A tenth of what the checks allow, and that for about ten times a double's own rounding. */
  private static final double STEADY = 1e-11;

  private static final double NOISE = 1e-15;

  /** Returns a run at a constant rate, on scripted gradients. */
  public static Trial scripted(double[] settings, double start, double rate, double[][] slopes) {
    double[] starts = new double[slopes[0].length];
    Arrays.fill(starts, start);
    double[] rates = new double[slopes.length];
    Arrays.fill(rates, rate);
    return new Trial(settings, starts, rates, slopes, null);
  }

  /** Returns three steps of one parameter, which can be followed on paper. */
  public static Trial small(double[] settings) {
    return scripted(settings, 1, 0.1, new double[][] {{2}, {4}, {-1}});
  }

  /** Returns a run with any settings, on gradients of any size that rise, fall and pause. */
  public static Trial draw(Rule rule, Random random) {
    int steps = random.nextInt(8) == 0 ? 60 : random.nextInt(3, 12);
    double[] settings = rule.settings().stream().mapToDouble(s -> s.draw(random)).toArray();
    double[] start = new double[3];
    double[][] slopes = new double[steps][start.length];
    for (int j = 0; j < start.length; j++) {
      double size = Math.pow(10, random.nextBoolean() ? 0 : random.nextInt(-9, 7));
      double fade = Math.pow(10, random.nextDouble(-1, 0.5) * Math.min(1, 6.0 / steps));
      double lean = random.nextGaussian();
      start[j] = brief(random.nextInt(-1, 2) * Math.pow(10, random.nextDouble(-3, 3)));
      for (double[] slope : slopes) {
        slope[j] = random.nextInt(8) == 0 ? 0 : brief(size * (lean + random.nextGaussian()));
        size *= fade;
      }
    }
    double[] rates = random.doubles(steps, -3, 0.3).map(x -> brief(Math.pow(10, x))).toArray();
    return new Trial(settings, start, rates, slopes, null);
  }

  public int steps() {
    return rates.length;
  }

  /** Steps count from 0 here. */
  public double[] gradient(int step, double[] theta) {
    double[] gradient = slopes[step].clone();
    for (int j = 0; curvature != null && j < gradient.length; j++) {
      for (int k = 0; k < gradient.length; k++) {
        gradient[j] += curvature[j][k] * theta[k];
      }
    }
    return gradient;
  }

  /** Returns θ after each step of a rule. */
  public double[][] path(Rule rule) {
    return path(new Run(rule, start.length, settings));
  }

  /**
   * Cuts the trial short where the rule overflows, or where its steps begin to depend on rounding.
   * Beyond that, right code in another arrangement could fairly differ.
   */
  public Trial steadyPart(Rule rule) {
    Run exact = new Run(rule, start.length, settings);
    double[][] path = path(exact.copy(null));
    Random random = new Random(1);
    Run.Arithmetic noisy =
        (operator, a, b, c) -> {
          double x = operator.apply(a, b, c);
          // Choices, counts and signs are exact in any arrangement.
          return operator.chooses() || x == Math.rint(x)
              ? x
              : x * (1 + NOISE * random.nextGaussian());
        };
    int steady = steps();
    for (int again = 0; again < 6; again++) {
      double[][] shaken = path(exact.copy(noisy));
      steady = Math.min(steady, stepsAlike(path, shaken, STEADY));
    }
    return first(steady);
  }

  public Trial first(int steps) {
    return new Trial(
        settings, start, Arrays.copyOf(rates, steps), Arrays.copyOf(slopes, steps), curvature);
  }

  /** Counts the steps until two paths part. Each parameter is judged on its own scale so far. */
  public static int stepsAlike(double[][] expected, double[][] actual, double tolerance) {
    double[] scale = new double[expected.length == 0 ? 0 : expected[0].length];
    for (int t = 0; t < expected.length; t++) {
      for (int j = 0; j < scale.length; j++) {
        scale[j] = Math.max(scale[j], Math.abs(expected[t][j]));
        if (!(Math.abs(actual[t][j] - expected[t][j]) <= tolerance * scale[j]
            && scale[j] < 1e100)) {
          return t;
        }
      }
    }
    return expected.length;
  }

  private double[][] path(Run run) {
    double[] theta = start.clone();
    double[][] path = new double[steps()][];
    for (int t = 0; t < path.length; t++) {
      int step = t;
      run.step(theta, at -> gradient(step, at), rates[t]);
      path[t] = theta.clone();
    }
    return path;
  }

  private static double brief(double value) {
    return Digits.rounded(value, 3);
  }
}
