package descent.checks.network;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;
import static org.assertj.core.api.Assertions.fail;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Quadratic;
import descent.checks.support.Runs;
import descent.checks.support.StandIns;
import descent.core.Contest;
import descent.core.Racer;
import descent.lab.Circuit;
import descent.lab.Heat;
import descent.network.Race;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class RaceTest extends Checks {
  @Test
  void a_run_returns_the_loss_after_each_step() {
    double[] theta = {4};
    expectClose(
        "The losses of three steps of descent on θ²/2, from θ = 4 at η = 0.5",
        new Race().run(theta, Quadratic.along(1), StandIns.DESCENT, 0.5, 3),
        new double[] {2, 0.5, 0.125});
    expectClose("θ after them", theta[0], 0.5);
  }

  @Property
  void the_best_rate_is_the_first_with_the_lowest_loss_and_never_NaN(@ForAll Gradients numbers) {
    double[] losses =
        Arrays.stream(numbers.script())
            .mapToDouble(row -> row[0] < -2 ? Double.NaN : Math.floor(row[0] + 2))
            .toArray();
    double[] rates = Runs.evenly(1, losses.length + 1, losses.length + 1);
    double[] all = MathArrays.concatenate(losses, new double[] {5});
    double lowest = StatUtils.min(all);
    int first =
        IntStream.range(0, all.length).filter(k -> all[k] == lowest).findFirst().orElseThrow();
    expectClose(
        about("The best of the rates 1, 2, …, whose losses are %s", all),
        new Race().bestRate(rates, rate -> all[(int) Math.round(rate) - 1]),
        first + 1);
  }

  @Test
  void each_optimizer_follows_the_oracles_first_steps_on_each_problem() {
    for (Circuit circuit : Circuit.values()) {
      List<Racer> wrong =
          Arrays.stream(Racer.values()).filter(racer -> departure(circuit, racer) != null).toList();
      if (!wrong.isEmpty()) {
        fail(
            "On %s, the losses are wrong for %s.\n%s",
            circuit.title(),
            wrong.size() == Racer.values().length ? "every optimizer" : wrong + " alone",
            departure(circuit, wrong.get(0)));
      }
    }
  }

  @Test
  void tuned_adam_wins_by_far_when_the_scales_lie_along_the_axes() {
    expectAtMost(
        "Adam's final loss, over momentum's",
        finalLoss(Circuit.SCALED, Racer.ADAM) / finalLoss(Circuit.SCALED, Racer.MOMENTUM),
        1e-6);
  }

  @Test
  void rotating_the_problem_costs_adam_its_lead_and_costs_momentum_nothing() {
    double momentum = finalLoss(Circuit.ROTATED, Racer.MOMENTUM);
    yours("final loss of momentum, rotated", momentum)
        .expectToMatch(
            yours("final loss before the rotation", finalLoss(Circuit.SCALED, Racer.MOMENTUM)),
            1e-6 * momentum);
    expectAtMost(
        "Momentum's final loss, over Adam's",
        momentum / finalLoss(Circuit.ROTATED, Racer.ADAM),
        10);
  }

  @Test
  void lbfgs_learns_the_curvature_whichever_way_it_lies() {
    expectAtMost(
        "The final loss of L-BFGS on the rotated problem, over Adam's",
        finalLoss(Circuit.ROTATED, Racer.LBFGS) / finalLoss(Circuit.ROTATED, Racer.ADAM),
        1e-3);
  }

  /** Describes the first loss that is not the oracle's, or returns null. */
  private static String departure(Circuit circuit, Racer racer) {
    Golden golden = Golden.of("race", circuit + " " + racer);
    double[] expected = golden.vector("losses");
    double[] losses = firstLosses(circuit, racer);
    try {
      for (int t = 0; t < expected.length; t++) {
        expectClose(
            about("The loss of %s after step %s at η = %s", racer, t + 1, golden.text("rate")),
            losses[t],
            expected[t],
            1e-7 * expected[t]);
      }
      return null;
    } catch (AssertionError failure) {
      return failure.getMessage();
    }
  }

  static double[] firstLosses(Circuit circuit, Racer racer) {
    Golden golden = Golden.of("race", circuit + " " + racer);
    Contest race = new Race();
    return race.run(
        circuit.start(1),
        circuit.objective(race, 1),
        circuit.optimizer(race, racer),
        golden.number("rate"),
        golden.vector("losses").length);
  }

  private static double finalLoss(Circuit circuit, Racer racer) {
    return Heat.of(new Race(), circuit, racer, 1, () -> {}).finalLoss();
  }
}
