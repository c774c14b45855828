package descent.checks.modern;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectEqual;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Numbers;
import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.checks.support.Walk;
import descent.core.Optimizer;
import descent.modern.WarmupCosine;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WarmupCosineTest extends Checks {
  @Test
  void the_factors_are_those_of_optax() {
    // With W = 2 and T = 6, the warm-up gives 1/2 and 2/2. Steps 3 to 6 are at the angles π/4, π/2,
    // 3π/4 and π, whose cosines are √½, 0, −√½ and −1. Steps 7 and 8 are after the end.
    double root = Math.sqrt(0.5);
    expectFactors(2, 6, new double[] {0.5, 1, (1 + root) / 2, 0.5, (1 - root) / 2, 0, 0, 0});
    for (Golden golden : Golden.others("warmup-cosine")) {
      expectFactors(golden.count("warmup"), golden.count("total"), golden.vector("factors"));
    }
    expectClose(
        "f at t = 9, on the cosine, with W = 8 and T = 10", WarmupCosine.factor(9, 8, 10), 0.5);
  }

  @Property(tries = 30)
  void the_inner_optimizer_takes_every_step_at_that_share_of_the_rate(
      @ForAll @Slope double slope, @ForAll @Rate double rate) {
    double[] factors = Golden.of("warmup-cosine", "worked").vector("factors");
    Walk walk =
        Walk.of(
            new WarmupCosine(StandIns.DESCENT, 2, 6),
            Gradients.constant(slope, factors.length),
            t -> rate * t);
    explained(
        () -> walk.expectFalls((t, j) -> rate * t * factors[t - 1] * slope),
        () -> onEverySeed(() -> expectRatesPassedOn(factors, 1)));
    onEverySeed(WarmupCosineTest::expectEveryCallPassedOn);
    onEverySeed(() -> expectRatesPassedOn(factors, 9));
  }

  /** Sign steps at a constant rate would hop across the minimum for ever, by 0.1 each time. */
  @Property(tries = 20)
  void even_sign_steps_settle(@ForAll @Slope double start) {
    Optimizer signs =
        (theta, objective, rate) -> theta[0] -= rate * Math.signum(objective.gradient(theta)[0]);
    Optimizer scheduled = new WarmupCosine(signs, 20, 300);
    double[] end =
        Runs.last(
            Runs.walk(
                new double[] {start},
                300,
                theta -> scheduled.step(theta, Quadratic.along(1), 0.1)));
    expectClose("θ after 300 steps, where the minimum is 0", end[0], 0, 0.001);
  }

  private static void expectFactors(int warmup, int total, double[] expected) {
    for (int t = 1; t <= expected.length; t++) {
      expectClose(
          about(
              "f at t = %s, %s, with W = %s and T = %s",
              t,
              t <= warmup ? "in the warm-up" : t <= total ? "on the cosine" : "after the end",
              warmup,
              total),
          WarmupCosine.factor(t, warmup, total),
          expected[t - 1]);
    }
  }

  private static void expectRatesPassedOn(double[] factors, int dimension) {
    DoubleStream.Builder rates = DoubleStream.builder();
    Optimizer listening = (theta, objective, rate) -> rates.add(rate);
    double[][] slopes = new double[factors.length][dimension];
    Arrays.stream(slopes).forEach(slope -> Arrays.fill(slope, 1));
    Walk.of(new WarmupCosine(listening, 2, 6), new Gradients(slopes), 1);
    expectClose(
        about(
            "The rates given to inner.step at η = 1, with W = 2, T = 6 and %s parameter(s)",
            dimension),
        rates.build().toArray(),
        factors);
  }

  /** A step at a rate of 0 leaves θ alone, but an optimizer such as Adam still learns from it. */
  static void expectEveryCallPassedOn() {
    for (double given : new double[] {1, 0}) {
      AtomicInteger calls = new AtomicInteger();
      Optimizer counting = (theta, objective, rate) -> calls.incrementAndGet();
      Walk.of(new WarmupCosine(counting, 2, 6), Gradients.constant(1, 9), given);
      expectEqual(
          "The calls of inner.step in 9 steps at η = %s, with W = 2 and T = 6"
              .formatted(Numbers.show(given)),
          calls.get(),
          9);
    }
    // With no warm-up, the first of two steps is already half way down the cosine.
    Walk.of(new WarmupCosine(StandIns.DESCENT, 0, 2), Gradients.of(6), 1).expectFalls((t, j) -> 3);
  }
}
