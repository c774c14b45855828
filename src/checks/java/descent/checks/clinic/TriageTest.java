package descent.checks.clinic;

import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.clinic.Triage.Ailment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TriageTest extends Checks {
  private static final int RUNS = 20;

  @Test
  void a_rate_can_be_far_too_high_or_far_too_low() {
    // On J = θ²/2, a step multiplies θ by 1 − η. At η = 3 the loss is 0.5, 2, 8 and so on.
    expectNamed(TriageParts.onAParabola(3), Ailment.RATE_TOO_HIGH);
    // At η = 0.001 it is 0.5, 0.499, 0.498 and so on.
    expectNamed(TriageParts.onAParabola(0.001), Ailment.RATE_TOO_LOW);
  }

  @Test
  void names_a_plain_case_of_each_as_pytorch_runs_it() {
    for (Golden golden : Golden.all("triage")) {
      expectNamed(
          new TriageParts(
              golden.vector("loss"), golden.vector("heldOut"), golden.vector("promised")),
          Ailment.valueOf(golden.name()));
    }
  }

  @Property(tries = 1)
  void tells_a_rate_that_is_too_high_from_overfitting(@ForAll @Seed long seed) {
    expectMostNamed(random(seed), Ailment.RATE_TOO_HIGH, Ailment.OVERFITTING);
  }

  @Property(tries = 1)
  void tells_a_rate_that_is_too_low_from_poor_conditioning(@ForAll @Seed long seed) {
    expectMostNamed(random(seed), Ailment.RATE_TOO_LOW, Ailment.CONDITIONING);
  }

  @Property(tries = 1)
  void tells_noise_from_a_wrong_gradient(@ForAll @Seed long seed) {
    expectMostNamed(random(seed), Ailment.NOISE, Ailment.WRONG_GRADIENT);
  }

  private static void expectNamed(TriageParts run, Ailment truth) {
    Ailment named = run.diagnosis();
    expectThat(named == truth, "This run's ailment is %s, but you say %s.\n%s", truth, named, run);
  }

  /** The runs come in a random order, so their place says nothing. */
  private static void expectMostNamed(Random random, Ailment... kinds) {
    List<Ailment> truths = new ArrayList<>();
    Arrays.stream(kinds).forEach(kind -> truths.addAll(Collections.nCopies(RUNS, kind)));
    Collections.shuffle(truths, random);
    Map<Ailment, Integer> misses = new EnumMap<>(Ailment.class);
    for (Ailment truth : truths) {
      TriageParts run = TriageParts.drawn(truth, random);
      Ailment named = run.diagnosis();
      expectThat(
          named == truth || misses.merge(truth, 1, Integer::sum) <= RUNS / 10,
          "You miss %s in more than 2 runs of 20. Of this one, you say %s.\n%s",
          truth,
          named,
          run);
    }
  }
}
