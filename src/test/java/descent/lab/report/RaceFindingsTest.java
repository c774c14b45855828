package descent.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import descent.core.Racer;
import descent.lab.Circuit;
import descent.lab.Heat;
import descent.network.Race;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class RaceFindingsTest {
  /** Takes a final loss for each problem, optimizer and seed. Only the highest rate overflows. */
  private static RaceFindings of(ToDoubleFunction<Heat> loss) {
    List<Heat> heats = new ArrayList<>();
    for (int seed = 1; seed <= 3; seed++) {
      for (Circuit circuit : Circuit.values()) {
        for (Racer racer : Racer.values()) {
          double[] finals = new double[Heat.RATES.size()];
          finals[finals.length - 1] = racer == Racer.SGD ? Double.POSITIVE_INFINITY : 0;
          Heat heat = new Heat(circuit, racer, seed, finals, 1, new double[Heat.STEPS]);
          Arrays.fill(heat.losses(), loss.applyAsDouble(heat));
          heats.add(heat);
        }
      }
    }
    return new RaceFindings(new RaceResults(new Race(), 3, heats));
  }

  @Test
  void a_lead_is_counted_seed_by_seed() {
    RaceFindings findings =
        of(heat -> heat.racer() == (heat.seed() == 2 ? Racer.ADAM : Racer.MUON) ? 0.1 : 1);
    assertThat(findings.on(Circuit.SPIRALS))
        .isEqualTo(
            "The lowest is muon in 2 of 3 seeds, and adam in 1 of 3 seeds. Adam ends below momentum in 1 of 3 seeds. 3 of the 150 runs diverged.");
    assertThat(findings.conclusion().get(0))
        .startsWith("No optimizer is the lowest on every problem");
  }

  @Test
  void an_effect_of_rotating_is_claimed_only_if_every_seed_shows_it() {
    RaceFindings findings =
        of(
            heat ->
                heat.circuit() == Circuit.ROTATED
                        && (heat.racer() == Racer.ADAM
                            || (heat.racer() == Racer.LBFGS && heat.seed() < 3))
                    ? 100
                    : 1);
    assertThat(findings.conclusion().subList(1, 3))
        .containsExactly(
            "In every seed, rotating the problem raises the loss of adam more than tenfold.",
            "In every seed, rotating changes that of sgd, momentum, muon by less than 1%.");
  }
}
