package descent.checks.clinic;

import static descent.checks.support.Expect.expectThat;

import descent.checks.support.Checks;
import descent.checks.support.Explainer;
import descent.checks.support.Field;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Quadratic;
import descent.checks.support.StandIns;
import descent.checks.support.Work;
import descent.checks.support.Workload;
import descent.clinic.Challenge;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.judging.Fuel;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ChallengeTest extends Checks {
  private static final int TARGETS = 20;
  private static final double PACE = 0.3;

  @Test
  void goes_down_a_plain_bowl() {
    // J = θ·θ/2 − 3θ₀ + 2θ₁ + … is least at θ = [3, −2, …], where its gradient is 0.
    double[] bottom = {3, -2, 1.5, 2, -1, 2.5, -3, 1};
    expectReached(
        "J = ‖θ − b‖² / 2 − 18.25",
        new Quadratic(
            MatrixUtils.createRealIdentityMatrix(8).getData(), MathArrays.scale(-1, bottom)),
        bottom);
  }

  @Test
  void fits_some_rows_as_numpy_does() {
    Golden golden = Golden.of("challenge", "least squares");
    expectReached(
        "the MSE of 16 rows", StandIns.SQUARED_ERROR.on(golden.data()), golden.vector("theta"));
  }

  @Property(tries = 1)
  void can_reach_a_target_whatever_the_units(@ForAll @Seed long seed) {
    expectAnyOf(Workload.Kind.KINKS, Workload.Kind.BENT_VALLEY, random(seed));
  }

  @Property(tries = 1)
  void can_reach_a_target_through_noise(@ForAll @Seed long seed) {
    expectAnyOf(Workload.Kind.NOISY_SQUARES, Workload.Kind.NOISY_OUTLIERS, random(seed));
  }

  @Test
  void reaches_20_of_the_24_targets_at_a_pace_of_three_tenths() {
    Field field = Field.of(Explainer.seed());
    int[] work = field.workOf(Challenge::optimizer);
    expectThat(
        Field.reached(work) >= TARGETS && field.pace(work) >= PACE,
        "You reach %s of the 24 targets, at a pace of %s.\n%s",
        Field.reached(work),
        Math.floor(100 * field.pace(work)) / 100,
        field.table(work));
  }

  /** Whoever can reach 20 of the 24 reaches far more than this. */
  private static void expectAnyOf(Workload.Kind one, Workload.Kind other, Random random) {
    boolean any =
        IntStream.range(0, 10)
            .mapToObj(k -> new Workload(k % 2 == 0 ? one : other, random.nextLong()))
            .anyMatch(problem -> Field.workOf(Challenge::optimizer, problem) < Work.MISSED);
    expectThat(
        any, "You reach none of ten targets, on problems of the kinds '%s' and '%s'.", one, other);
  }

  private static void expectReached(String name, Objective loss, double[] bottom) {
    double[] theta = new double[bottom.length];
    double least = loss.value(bottom);
    double excess = loss.value(theta) - least;
    Optimizer optimizer = Challenge.optimizer(theta.length);
    int work =
        Work.toReach(
            at -> loss.value(at) - least <= 0.01 * excess,
            theta,
            loss,
            (at, counted) -> optimizer.step(at, counted, 1),
            Work.BUDGET);
    Fuel.note(1000L * work);
    expectThat(
        work < Work.MISSED,
        "On %s, from θ = 0, you do not get 99%% of the way down in 1,000 calls.\nThe loss starts %s above its least, and you leave it %s above.",
        name,
        excess,
        loss.value(theta) - least);
  }
}
