package descent.checks.support;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectThat;
import static descent.checks.support.Yours.yours;

import descent.core.Optimizer;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/**
 * An optimizer's golden runs. Each exercise picks the {@link Laws} that its rule obeys, and adds
 * the facts that set it apart.
 */
public abstract class OptimizerChecks extends Checks {
  private final String exercise;
  private final List<String> symbols;

  /** Takes the exercise's id, and the symbols of its constructor's arguments after the first. */
  protected OptimizerChecks(String exercise, String... symbols) {
    this.exercise = exercise;
    this.symbols = List.of(symbols);
  }

  protected abstract Optimizer create(int dimension, double... settings);

  /** Returns the lesson's lines, if they have branches or bounds that only odd settings reach. */
  protected Optional<String> rule() {
    return Optional.empty();
  }

  @Test
  public void takes_the_three_steps_of_a_small_example() {
    follow("worked");
  }

  @Test
  public void follows_the_rule_with_several_parameters_and_other_settings() {
    follow("several");
  }

  @Test
  public void follows_the_rule_when_the_rate_changes() {
    follow("rates");
    yours("first step at η = 8", firstStep(8))
        .noting(about("From θ = 0, with g = [3, -0.5]:"))
        .expectToMatch(
            yours("first step at η = 0.5, times 16", MathArrays.scale(16, firstStep(0.5))));
  }

  @Test
  public void follows_the_rule_on_zero_tiny_and_huge_gradients() {
    follow("tiny");
    for (OddRuns.Run run : rule().map(lines -> OddRuns.of(lines, symbols)).orElse(List.of())) {
      follow(run.steps(), run.settings());
    }
  }

  @Test
  public void follows_the_rule_when_the_gradient_depends_on_all_of_theta() {
    follow("coupled");
  }

  @Test
  public void follows_the_rule_for_300_steps() {
    follow("long");
  }

  /** For rules without momentum, whose step is at most ηg when ε = 1. */
  protected final void expectEveryStepToDescend(Valley loss, double rate) {
    Optimizer optimizer = tamed(loss.dimension());
    double[] theta = new double[loss.dimension()];
    double[] first = loss.gradient(theta);
    double before = loss.value(theta);
    for (int step = 1; step <= 10; step++) {
      optimizer.step(theta, loss, rate);
      double after = loss.value(theta);
      yours("loss after step " + step, after).expectAtMost(yours("loss before it", before));
      before = after;
    }
    boolean flat = MathArrays.safeNorm(first) == 0;
    expectThat(flat || MathArrays.safeNorm(theta) > 0, "θ did not move at all.");
  }

  /**
   * Returns the optimizer with every decay at ½ and ε = 1. Where gradients are below 1, that ε
   * keeps an adaptive rule's steps within a small factor of plain descent's, which is what makes
   * descent and convergence theorems. With a tiny ε they are false: RMSProp circles the minimum for
   * ever.
   */
  public Optimizer tamed(int dimension) {
    return create(dimension, symbols.stream().mapToDouble(s -> s.equals("ε") ? 1 : 0.5).toArray());
  }

  private void follow(String name) {
    Golden golden = Golden.of(exercise, name);
    double[] settings = golden.vector("settings");
    follow(new GoldenRun(golden), settings);
  }

  private void follow(GoldenRun run, double[] settings) {
    StringJoiner described = new StringJoiner(", ");
    for (int i = 0; i < settings.length; i++) {
      described.add(symbols.get(i) + " = " + Numbers.show(settings[i]));
    }
    run.expectFollowedBy(create(run.dimension(), settings), described.toString());
  }

  private double[] firstStep(double rate) {
    double[] theta = new double[2];
    tamed(2).step(theta, new Quadratic(new double[2][2], new double[] {3, -0.5}), rate);
    return theta;
  }
}
