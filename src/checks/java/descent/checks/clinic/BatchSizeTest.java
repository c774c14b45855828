package descent.checks.clinic;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;
import static descent.core.Vectors.dot;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Lowest;
import descent.clinic.BatchSize;
import descent.clinic.BatchSize.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class BatchSizeTest extends Checks {
  @Test
  void the_noise_scale_is_the_batch_whose_error_is_as_large_as_the_gradient() {
    // G is 1.5, and either row is 3 away. So one row's error has 4 times G's square.
    expectClose(
        "The noise scale of [[4.5], [−1.5]]",
        BatchSize.noiseScale(new double[][] {{4.5}, {-1.5}}),
        4,
        1e-6);
    for (Golden golden : Golden.all("batch-size")) {
      expectClose(
          "The noise scale" + golden.describe("gradients"),
          BatchSize.noiseScale(golden.matrix("gradients")),
          golden.number("scale"),
          1e-6);
    }
  }

  @Test
  void the_best_rate_is_the_one_that_scipy_finds_by_trying_every_batch() {
    for (Golden golden : Golden.all("batch-size")) {
      expectClose(
          about(
              "The best rate for S = %s, B = %s and L = %s",
              golden.number("scale"), golden.count("batch"), golden.number("l")),
          BatchSize.bestRate(golden.number("scale"), golden.count("batch"), golden.number("l")),
          golden.number("rate"),
          1e-6);
    }
  }

  @Property(tries = 30)
  void over_all_batches_of_two_the_error_is_half_of_s_times_the_gradient(@ForAll @Seed long seed) {
    Random random = random(seed);
    int dimension = random.nextInt(1, 4);
    double[][] rows = new double[random.nextInt(2, 6)][];
    Arrays.setAll(rows, i -> random.ints(dimension, 1, 9).asDoubleStream().toArray());
    double[] whole = new double[dimension];
    Arrays.setAll(
        whole, j -> Arrays.stream(rows).mapToDouble(row -> row[j]).average().orElseThrow());
    double error = 0;
    for (double[] one : rows) {
      for (double[] other : rows) {
        error +=
            Math.pow(
                MathArrays.distance(MathArrays.scale(0.5, MathArrays.ebeAdd(one, other)), whole)
                    / rows.length,
                2);
      }
    }
    expectClose(
        about("The noise scale of %s", (Object) rows),
        BatchSize.noiseScale(MatrixUtils.createRealMatrix(rows).getData()),
        2 * error / dot(whole, whole),
        1e-6);
  }

  @Property(tries = 30)
  void no_other_rate_leaves_less_loss_on_average(@ForAll @Seed long seed) {
    Random random = random(seed);
    BatchSizeParts bowl = BatchSizeParts.drawn(random);
    int batch = random.nextInt(1, 40);
    // On this bowl, S is one less than the number of parameters.
    double rate = BatchSize.bestRate(bowl.parameters() - 1, batch, bowl.l());
    Lowest.expectLowest(
        about(
            "The best rate for S = %s, B = %s and L = %s. Its cost is the share of the loss left.",
            bowl.parameters() - 1, batch, bowl.l()),
        new double[] {rate},
        at -> bowl.left(batch, at[0]),
        List.of(new double[1], new double[] {2 / bowl.l()}));
  }

  @Test
  void a_plan_can_spend_its_rows_on_one_step_or_on_many() {
    expectPlan(new BatchSizeParts(3, 2), 0.01, 300, random(1));
    expectPlan(new BatchSizeParts(9, 0.5), 0.001, 100, random(1));
    expectPlan(new BatchSizeParts(30, 4), 1e-8, 650, random(1));
  }

  @Property(tries = 20)
  void the_plan_reaches_the_target_within_the_budget_in_few_steps(@ForAll @Seed long seed) {
    Random random = random(seed);
    BatchSizeParts bowl = BatchSizeParts.drawn(random);
    int digits = random.nextInt(3, 10);
    expectPlan(
        bowl, Math.pow(10, -digits), bowl.parameters() * digits * random.nextInt(3, 9), random);
  }

  private static void expectPlan(BatchSizeParts bowl, double target, int rows, Random random) {
    Plan plan = BatchSize.plan(bowl.gradients(random), bowl.l(), target, rows);
    String given =
        about(
                "For S = %s, L = %s, a target of %s and %s rows,\nyour plan has steps = %s, B = %s and η = %s.\n",
                bowl.parameters() - 1,
                bowl.l(),
                target,
                rows,
                plan.steps(),
                plan.batch(),
                plan.rate())
            .get();
    expectThat(
        plan.batch() > 0 && plan.steps() > 0,
        "%sA plan needs a step, and a row in its batch.",
        given);
    long used = (long) plan.batch() * plan.steps();
    expectThat(used <= rows, "%sThat takes %s rows.", given, used);
    double left = Math.pow(bowl.left(plan.batch(), plan.rate()), plan.steps());
    expectThat(
        left <= target * (1 + 1e-4), "%sOn average, that leaves %s of the loss.", given, left);
    int fewer = (int) Math.ceil((plan.steps() - 1) / 1.1 - 1e-9) - 1;
    expectThat(
        fewer < 1 || Math.pow(bowl.leastLeft(rows / fewer), fewer) > target,
        "%sBut another plan needs only %s steps.",
        given,
        fewer);
  }
}
