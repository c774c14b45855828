package descent.checks.modern;

import descent.checks.support.Expect;
import descent.checks.support.Gradients;
import descent.checks.support.Walk;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.modern.WarmupCosine;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

public final class WarmupCosineProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    int warmup = fresh ? 4 : 3;
    return new Readings()
        .numbers(
            "the factors",
            () ->
                IntStream.rangeClosed(1, 12)
                    .mapToDouble(t -> WarmupCosine.factor(t, warmup, 9))
                    .toArray())
        .numbers("the rates passed on", () -> ratesPassedOn(warmup))
        .fact("no call is dropped", () -> Expect.holds(WarmupCosineTest::expectEveryCallPassedOn));
  }

  @Override
  public void examine(Examination exam) {
    exam.expect(
        () -> isFactor(2, 0.4) && isFactor(5, 1), "Your factor is not t / W during the warm-up.");
    exam.expect(
        () -> isFactor(7, 0.75) && isFactor(9, 0.25),
        "Your factor does not follow the cosine between W and T.");
    exam.expect(() -> isFactor(12, 0) && isFactor(30, 0), "Your factor is not 0 after step T.");
    exam.expect(
        () ->
            Arrays.equals(
                IntStream.rangeClosed(1, 4)
                    .mapToDouble(t -> 0.5 * WarmupCosine.factor(t, 3, 9))
                    .toArray(),
                ratesPassedOn(3)),
        "Your step does not call inner once, with the rate times your own factor for t = 1, 2, and so on.");
  }

  private static boolean isFactor(int t, double expected) {
    return Math.abs(WarmupCosine.factor(t, 5, 11) - expected) < Expect.TOLERANCE;
  }

  private static double[] ratesPassedOn(int warmup) {
    DoubleStream.Builder rates = DoubleStream.builder();
    Walk.of(
        new WarmupCosine((theta, objective, rate) -> rates.add(rate), warmup, 9),
        Gradients.constant(1, 4),
        0.5);
    return rates.build().toArray();
  }
}
