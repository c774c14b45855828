package descent.checks.clinic;

import descent.checks.support.Numbers;
import descent.clinic.Triage;
import descent.clinic.Triage.Ailment;
import descent.io.Columns;
import descent.judging.Fuel;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** The curves of one run. */
record TriageParts(double[] loss, double[] heldOut, double[] promised) {
  private static final int STEPS = 100;
  private static final int DIRECTIONS = 8;
  private static final int[] SHOWN = {0, 1, 2, 5, 10, 20, 50, 97, 98, 99};

  static TriageParts onAParabola(double rate) {
    double[] loss =
        IntStream.range(0, STEPS).mapToDouble(t -> Math.pow(1 - rate, 2 * t) / 2).toArray();
    return new TriageParts(loss, loss, MathArrays.scale(2 * rate, loss));
  }

  /** The bowl's bottom is at 0, and L is 1. Each direction starts with a loss of about 1. */
  static TriageParts drawn(Ailment ailment, Random random) {
    double[] curvature = new double[DIRECTIONS];
    double[] theta = new double[DIRECTIONS];
    double[] bestHeldOut = new double[DIRECTIONS];
    double[] aim = new double[DIRECTIONS];
    double beside = random.nextDouble(0.2, 0.5) * (random.nextBoolean() ? 1 : -1);
    for (int j = 0; j < DIRECTIONS; j++) {
      boolean late = j >= DIRECTIONS / 2;
      curvature[j] = j == 0 ? 1 : curvature(late ? ailment : Ailment.NOISE, random);
      theta[j] = Math.sqrt(2 * random.nextDouble(0.5, 1.5) / curvature[j]);
      bestHeldOut[j] =
          theta[j] * (late && ailment == Ailment.OVERFITTING ? 1 : random.nextDouble(-0.02, 0.02));
      aim[j] =
          ailment == Ailment.WRONG_GRADIENT ? beside * theta[j] * random.nextDouble(0.5, 1.5) : 0;
    }
    double rate = rate(ailment, random);
    double noise = ailment == Ailment.NOISE ? random.nextDouble(0.1, 0.3) : 0;
    double unit = Math.pow(10, random.nextDouble(-3, 3));
    double least = random.nextDouble(0.2, 1.5);
    double leastHeldOut = least * random.nextDouble(1, 1.3);
    TriageParts run = new TriageParts(new double[STEPS], new double[STEPS], new double[STEPS]);
    for (int t = 0; t < STEPS; t++) {
      run.loss[t] = unit * least;
      run.heldOut[t] = unit * leastHeldOut;
      for (int j = 0; j < DIRECTIONS; j++) {
        double g =
            curvature[j] * (theta[j] - aim[j]) + (noise == 0 ? 0 : noise * random.nextGaussian());
        run.loss[t] += unit * curvature[j] * theta[j] * theta[j] / 2;
        run.heldOut[t] += unit * curvature[j] * Math.pow(theta[j] - bestHeldOut[j], 2) / 2;
        run.promised[t] += unit * rate * g * g;
        theta[j] -= rate * g;
      }
    }
    Fuel.note(20L * STEPS * DIRECTIONS);
    return run;
  }

  private static double curvature(Ailment ailment, Random random) {
    return switch (ailment) {
      case CONDITIONING -> random.nextDouble(0.0002, 0.001);
      case OVERFITTING -> random.nextDouble(0.01, 0.03);
      default -> random.nextDouble(0.25, 1);
    };
  }

  private static double rate(Ailment ailment, Random random) {
    return switch (ailment) {
      case RATE_TOO_HIGH -> random.nextDouble(2.1, 3);
      case RATE_TOO_LOW -> random.nextDouble(0.0002, 0.003);
      default -> random.nextDouble(0.5, 1.5);
    };
  }

  Ailment diagnosis() {
    return Triage.diagnose(loss.clone(), heldOut.clone(), promised.clone());
  }

  @Override
  public String toString() {
    Columns table = new Columns(0).add("  step", "loss", "heldOut", "promised");
    for (int t : SHOWN) {
      table.add(
          String.valueOf(t),
          Numbers.show(loss[t], 5),
          Numbers.show(heldOut[t], 5),
          Numbers.show(promised[t], 3));
    }
    return table.toString();
  }
}
