package descent.checks.deriving;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.deriving.Rates;
import descent.deriving.Rates.Forecast;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RatesTest extends Checks {
  @Test
  void descent_needs_as_many_steps_as_its_slowest_error() {
    // At η = 0.5, the errors at λ = 1 and at λ = 3 both halve. So the loss is 1/4, 1/16 and 1/64.
    expectFewest("descent", new RatesParts(1, 3, 0.02), 3);
  }

  @Test
  void descent_reaches_the_target_as_soon_as_in_the_golden_runs() {
    expectGolden("descent");
  }

  @Test
  void momentum_reaches_the_target_as_soon_as_in_the_golden_runs() {
    expectGolden("momentum");
  }

  @Test
  void conjugate_gradients_reach_the_target_when_the_golden_runs_do() {
    expectGolden("conjugateGradients");
  }

  /** Were the rate much too low, a higher one would reach the target far sooner. */
  @Property(tries = 20)
  void runs_bear_out_the_forecast_for_descent(@ForAll @Seed long seed) {
    RatesParts bowl = RatesParts.drawn(random(seed));
    Forecast forecast = expectBorneOut("descent", bowl);
    bowl.expectNeeded(
        "descent", forecast.steps(), steps -> bowl.left(1.3 * forecast.rate(), 0, steps));
  }

  /** Momentum can never beat conjugate gradients, but at its best it is not far behind. */
  @Property(tries = 20)
  void runs_bear_out_the_forecast_for_momentum(@ForAll @Seed long seed) {
    RatesParts bowl = RatesParts.drawn(random(seed));
    int steps = expectBorneOut("momentum", bowl).steps();
    expectThat(
        bowl.leftByConjugateGradients(steps / 3) > bowl.target(),
        "For %s, your momentum needs %s steps.\nThat is over three times what conjugate gradients need.",
        bowl,
        steps);
  }

  @Property(tries = 20)
  void runs_bear_out_the_forecast_for_conjugate_gradients(@ForAll @Seed long seed) {
    expectBorneOut("conjugateGradients", RatesParts.drawn(random(seed)));
  }

  private static void expectGolden(String method) {
    for (Golden golden : Golden.all("rates")) {
      expectFewest(
          method,
          new RatesParts(golden.number("mu"), golden.number("l"), golden.number("target")),
          golden.count(method));
    }
  }

  private static void expectFewest(String method, RatesParts bowl, int fewest) {
    int steps = expectBorneOut(method, bowl).steps();
    expectThat(
        steps <= 1.1 * fewest + 1,
        "For %s, your %s takes %s steps.\nAt other settings, %s are enough.",
        bowl,
        method,
        steps,
        fewest);
  }

  private static Forecast expectBorneOut(String method, RatesParts bowl) {
    Forecast forecast =
        switch (method) {
          case "descent" -> Rates.descent(bowl.mu(), bowl.l(), bowl.target());
          case "momentum" -> Rates.momentum(bowl.mu(), bowl.l(), bowl.target());
          default ->
              new Forecast(0, 0, Rates.conjugateGradients(bowl.mu(), bowl.l(), bowl.target()));
        };
    expectThat(
        !method.equals("descent") || forecast.gamma() == 0,
        "Descent's γ is 0, but yours is %s.",
        forecast.gamma());
    boolean tuned = !method.equals("conjugateGradients");
    String run =
        tuned
            ? about("%s at η = %s and γ = %s", method, forecast.rate(), forecast.gamma()).get()
            : method;
    IntToDoubleFunction left =
        tuned
            ? steps -> bowl.left(forecast.rate(), forecast.gamma(), steps)
            : bowl::leftByConjugateGradients;
    bowl.expectNeeded(run, forecast.steps(), left);
    bowl.expectEnough(run, forecast.steps(), left);
    return forecast;
  }
}
