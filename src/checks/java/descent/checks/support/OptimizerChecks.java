package descent.checks.support;

import static descent.checks.support.Expect.expectAtMost;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Expect.expectThat;

import descent.core.Optimizer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/** What every optimizer must show. Each exercise adds the facts that set its own rule apart. */
public abstract class OptimizerChecks extends Checks {
  /** Small enough for every rule here, once it is {@link #tamed}, on a loss with L = 1. */
  private static final double SAFE_RATE = 0.25;

  private final String exercise;
  private final List<String> symbols;

  /** Takes the exercise's id, and the symbols of its constructor's arguments after the first. */
  protected OptimizerChecks(String exercise, String... symbols) {
    this.exercise = exercise;
    this.symbols = List.of(symbols);
  }

  protected abstract Optimizer create(int dimension, double... settings);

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
  }

  @Test
  public void follows_the_rule_on_zero_tiny_and_huge_gradients() {
    follow("tiny");
  }

  @Test
  public void follows_the_rule_when_the_gradient_depends_on_all_of_theta() {
    follow("coupled");
  }

  @Test
  public void follows_the_rule_for_300_steps() {
    follow("long");
  }

  @Property(tries = 30)
  public void stays_at_rest_until_there_is_a_gradient(
      @ForAll("slopes") double slope, @ForAll("rates") double rate) {
    Walk walk = Walk.of(tamed(1), Gradients.of(0, 0, slope), rate);
    expectClose("The change in θ on a first gradient of 0", -walk.fall(1, 0), 0, 0);
    expectClose("The change in θ on a second gradient of 0", -walk.fall(2, 0), 0, 0);
    expectThat(walk.fall(3, 0) * slope > 0, "Then θ should move against the gradient %s.", slope);
  }

  @Property(tries = 50)
  public void two_optimizers_share_nothing(@ForAll("gradients") Gradients gradients) {
    int dimension = gradients.dimension();
    Walk alone = Walk.of(tamed(dimension), gradients, 0.1).expectToSetOff();
    Optimizer first = tamed(dimension);
    Optimizer second = tamed(dimension);
    Optimizer interrupted =
        (theta, objective, rate) -> {
          second.step(new double[dimension], gradients.times(-3).objective(1), 2 * rate);
          first.step(theta, objective, rate);
        };
    Walk.of(interrupted, gradients, 0.1).expectFalls(alone::fall);
  }

  @Property(tries = 50)
  public void each_parameter_moves_as_it_would_alone(@ForAll("gradients") Gradients gradients) {
    List<Walk> alone = new ArrayList<>();
    for (int j = 0; j < gradients.dimension(); j++) {
      alone.add(Walk.of(tamed(1), gradients.only(j), 0.1).expectToSetOff());
    }
    Walk.of(tamed(gradients.dimension()), gradients, 0.1)
        .expectFalls((step, j) -> alone.get(j).fall(step, 0));
  }

  /** A step of c·g lowers such a loss by at least c(1 − c/2)‖g‖², and here ⅛ ≤ c ≤ ⅜. */
  @Property(tries = 50)
  public void a_small_first_step_lowers_a_convex_loss(@ForAll("valleys") Valley loss) {
    double[] theta = new double[loss.dimension()];
    double before = loss.value(theta);
    double slope = MathArrays.safeNorm(loss.gradient(theta));
    tamed(loss.dimension()).step(theta, loss, SAFE_RATE);
    expectAtMost("The loss after one step", loss.value(theta), before - slope * slope / 10);
  }

  /** Every step shrinks the error by a few percent, so 800 of them leave only rounding. */
  @Property(tries = 10)
  public void converges_to_the_closed_form_when_tamed(@ForAll("bowls") Bowl bowl) {
    Optimizer optimizer = tamed(bowl.dimension());
    double[] theta = bowl.start();
    for (int step = 0; step < 800; step++) {
      optimizer.step(theta, bowl.objective(), SAFE_RATE);
    }
    expectClose("θ after 800 steps, against (XᵀX)⁻¹Xᵀy", theta, bowl.minimum(), 1e-8);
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
      expectAtMost("The loss after step " + step, after, before);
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
  private Optimizer tamed(int dimension) {
    return create(dimension, symbols.stream().mapToDouble(s -> s.equals("ε") ? 1 : 0.5).toArray());
  }

  private void follow(String name) {
    Golden golden = Golden.of(exercise, name);
    double[] settings = golden.vector("settings");
    StringJoiner described = new StringJoiner(", ");
    for (int i = 0; i < settings.length; i++) {
      described.add(symbols.get(i) + " = " + Numbers.show(settings[i]));
    }
    GoldenRun run = new GoldenRun(golden);
    run.expectFollowedBy(create(run.dimension(), settings), described.toString());
  }
}
