package descent.checks.network;

import static descent.checks.support.Expect.about;
import static descent.checks.support.Expect.expectClose;
import static descent.checks.support.Yours.yours;
import static org.assertj.core.api.Assertions.fail;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.StandIns;
import descent.network.Autodiff;
import descent.network.Autodiff.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class AutodiffTest extends Checks {
  @Test
  void each_operation_has_the_right_value() {
    expectClose("2 + 3", Autodiff.plus(new Node(2), new Node(3)).value, 5);
    expectClose("2 × 3", Autodiff.times(new Node(2), new Node(3)).value, 6);
    // tanh(a) = (eᵃ − e⁻ᵃ) / (eᵃ + e⁻ᵃ), which here is (2 − ½) / (2 + ½).
    expectClose("tanh(log 2)", Autodiff.tanh(new Node(Math.log(2))).value, 0.6);
  }

  @Test
  void one_operation_has_the_right_gradient() {
    for (String name : List.of("a + b", "a × b", "tanh a")) {
      expectGradient(name);
    }
  }

  @Test
  void the_chain_rule_multiplies_the_slopes() {
    expectGradient("tanh(a × b + c)");
  }

  @Test
  void a_node_that_is_used_twice_gets_both_shares() {
    for (String name :
        List.of("a × a", "u × (u + b), where u = a × b", "(u + b) × u, where u = a × b")) {
      expectGradient(name);
    }
  }

  /** The graph is random, and shares its nodes freely. Asking twice must give the same answer. */
  @Property(tries = 50)
  void the_gradient_is_the_slope_of_the_value(@ForAll @Seed long seed) {
    Random random = random(seed);
    double[] at = random.doubles(3, -0.7, 0.7).toArray();
    int[][] program = new int[7][];
    Arrays.setAll(program, k -> new int[] {random.nextInt(3), random.nextInt(k + 3), k + 2});
    Node[] variables = AutodiffParts.variables(at);
    Node output = AutodiffParts.run(program, variables);
    double[] slopes =
        StandIns.slopes(
            point -> AutodiffParts.run(program, AutodiffParts.variables(point)).value, at);
    double within = 1e-6 * (1 + MathArrays.safeNorm(slopes) + Math.abs(output.value));
    for (String name : List.of("gradient", "gradient, asked for again")) {
      yours(name, Autodiff.gradient(output, variables))
          .expectToMatch(yours("value's slope", slopes), within);
    }
    expectGradient("a + b");
  }

  @Test
  void a_chain_of_100_000_nodes_does_not_overflow_the_stack() {
    Node x = new Node(1);
    Node sum = x;
    for (int k = 0; k < 100_000; k++) {
      sum = Autodiff.plus(sum, x);
    }
    String what = "The gradient of x + x + … + x, with 100,000 additions";
    try {
      expectClose(what, Autodiff.gradient(sum, x)[0], 100_001, 0);
    } catch (StackOverflowError e) {
      fail(what + ", overflowed the stack.");
    }
  }

  @Test
  void each_node_is_taken_once_although_there_are_2_to_the_60_paths() {
    Node x = new Node(1);
    Node doubled = x;
    for (int k = 0; k < 60; k++) {
      doubled = Autodiff.plus(doubled, doubled);
    }
    expectClose("The gradient of x, doubled 60 times", Autodiff.gradient(doubled, x)[0], 0x1p60);
  }

  private static void expectGradient(String name) {
    Golden golden = Golden.of("autodiff", name);
    expectClose(
        about("The gradient of %s, at [a, b, c] = %s", name, golden.vector("at")),
        AutodiffParts.gradient(golden),
        golden.vector("gradient"));
  }
}
