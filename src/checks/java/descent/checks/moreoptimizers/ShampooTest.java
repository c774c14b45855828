package descent.checks.moreoptimizers;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Matrices.turn;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Matrices;
import descent.checks.support.MatrixRuns;
import descent.checks.support.Walk;
import descent.moreoptimizers.Shampoo;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class ShampooTest extends Checks {
  private static final MatrixRuns RUNS =
      new MatrixRuns("shampoo", (rows, columns, s) -> new Shampoo(rows, columns, s[0]), "ε");

  @Test
  void takes_the_inverse_fourth_root_of_each_eigenvalue() {
    // λ is 15 along [1, 1] and 0 along [1, −1]. With ε = 1, those become 16^(−¼) = 0.5 and 1.
    // The diagonal holds half their sum, and the other entries half their difference.
    expectRoot(
        new double[][] {{7.5, 7.5}, {7.5, 7.5}}, 1, new double[][] {{0.75, -0.25}, {-0.25, 0.75}});
    for (Golden golden : Golden.all("shampoo")) {
      if (golden.has("matrix")) {
        expectRoot(golden.matrix("matrix"), golden.number("epsilon"), golden.matrix("root"));
      }
    }
  }

  @Test
  void an_eigenvalue_just_below_zero_counts_as_zero() {
    expectRoot(new double[][] {{1e-8, 0}, {0, -1e-19}}, 1e-20, new double[][] {{100, 0}, {0, 1e5}});
  }

  @Test
  void takes_a_first_step_worked_by_hand() {
    // G has the rows [0, 3] and [0, 0], so L has the diagonal [9, 0], and R has [0, 9].
    // With ε = 16, both roots scale the 3 by 25^(−¼). That leaves 3/5.
    double[] theta = {1, 1, 1, 1};
    new Shampoo(2, 2, 16)
        .step(theta, new Gradients(new double[][] {{0, 3, 0, 0}}).objective(1), 0.5);
    expectClose(
        "θ after a step from [1, 1, 1, 1] on G = [0, 3, 0, 0], with 2 rows, ε = 16 and η = 0.5",
        theta,
        new double[] {1, 0.7, 1, 1});
  }

  @Test
  void follows_the_rule_on_a_matrix_of_any_shape() {
    RUNS.follow("wide", "tall", "one row", "one column", "on a bowl");
  }

  @Test
  void follows_the_rule_on_gradients_of_any_size() {
    RUNS.follow("no gradient", "tiny gradients", "huge gradients");
  }

  @Test
  void follows_the_rule_for_300_steps() {
    RUNS.follow("long");
  }

  @Test
  void two_optimizers_share_nothing() {
    RUNS.followBesideAnother("tall");
  }

  @Property(tries = 30)
  void on_a_single_entry_it_is_adagrad(
      @ForAll @Slope double first, @ForAll @Slope double second, @ForAll @Fraction double epsilon) {
    Gradients gradients = Gradients.of(first, second);
    double[] sums = {0, first * first, first * first + second * second};
    Walk.of(new Shampoo(1, 1, epsilon), gradients, 0.1)
        .expectFalls((t, j) -> 0.1 * gradients.at(t, j) / Math.sqrt(sums[t] + epsilon));
  }

  /**
   * Each singular value s of G becomes s / √(ts² + ε), wherever its direction lies. So the first
   * step evens out the directions as Muon's does, and later ones shrink as Adagrad's do.
   */
  @Property(tries = 30)
  void a_steady_gradient_is_evened_out_however_it_is_turned(
      @ForAll @Rate double left, @ForAll @Rate double right, @ForAll @Slope double slope) {
    double[] values = {8, slope};
    double[] g = turned(left, values, right);
    Shampoo shampoo = new Shampoo(2, 2, 0.01);
    for (int t : new int[] {1, 2, 3}) {
      double[] theta = new double[4];
      shampoo.step(theta, new Gradients(new double[][] {g}).objective(1), 1);
      double[] evened = Arrays.stream(values).map(s -> -s / Math.sqrt(t * s * s + 0.01)).toArray();
      expectClose(
          about("The change in θ at step %s on G = %s,\nwith 2 rows, ε = 0.01 and η = 1", t, g),
          theta,
          turned(left, evened, right));
    }
  }

  /** Returns a diagonal matrix that is turned on both sides, row after row. */
  private static double[] turned(double left, double[] diagonal, double right) {
    RealMatrix matrix = MatrixUtils.createRealDiagonalMatrix(diagonal);
    return MathArrays.concatenate(turn(left).multiply(matrix).multiply(turn(right)).getData());
  }

  private static void expectRoot(double[][] matrix, double epsilon, double[][] expected) {
    Matrices.expectResult(
        about("inverseRoot(%s, %s)", matrix, epsilon),
        given -> Shampoo.inverseRoot(given, epsilon),
        matrix,
        expected);
  }
}
