package descent.checks.deep;

import static descent.checks.support.Expect.expectClose;

import descent.checks.support.Checks;
import descent.checks.support.Golden;
import descent.checks.support.Kinds.Seed;
import descent.core.GradientTape;
import descent.core.Tensor;
import descent.deep.Tensors;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TensorsTest extends Checks {
  private final Tensors rules = new Tensors();

  @Test
  void product_passes_the_gradient_to_both_factors() {
    // The result is 2 × 3, and the loss rises 5 times as fast as it does.
    Tensor a = new Tensor(new double[][] {{2}});
    Tensor b = new Tensor(new double[][] {{3}});
    Tensor result = new GradientTape(rules).product(a, b);
    result.gradient[0][0] = 5;
    rules.product(a, b, result);
    expectClose(
        "a's gradient, for a = 2, b = 3 and a result whose gradient is 5",
        a.gradient[0][0],
        15,
        1e-6);
    expectClose(
        "b's gradient, for a = 2, b = 3 and a result whose gradient is 5",
        b.gradient[0][0],
        10,
        1e-6);
    expectGolden("product");
  }

  @Test
  void bias_agrees_with_pytorch() {
    expectGolden("bias");
  }

  @Test
  void relu_agrees_with_pytorch() {
    expectGolden("relu");
  }

  @Test
  void softmax_loss_agrees_with_pytorch_even_for_huge_logits() {
    expectGolden("softmaxLoss");
  }

  @Property(tries = 20)
  void the_product_shares_are_the_slopes(@ForAll @Seed long seed) {
    expectSlopes("product", random(seed));
  }

  @Property(tries = 20)
  void the_bias_and_relu_shares_are_the_slopes(@ForAll @Seed long seed) {
    expectSlopes("bias", random(seed));
    expectSlopes("relu", random(seed));
  }

  @Property(tries = 20)
  void the_softmax_shares_are_the_slopes(@ForAll @Seed long seed) {
    expectSlopes("softmaxLoss", random(seed));
  }

  /** W is both factors of one product, and comes in again later. */
  @Test
  void on_a_tape_a_tensor_that_is_used_three_times_gets_every_share() {
    Golden golden = Golden.of("tensors", "tape");
    Tensor w = new Tensor(golden.matrix("w"));
    Tensor b = new Tensor(golden.matrix("b"));
    GradientTape tape = new GradientTape(rules);
    Tensor hidden = tape.relu(tape.bias(tape.product(w, w), b));
    Tensor loss = tape.softmaxLoss(tape.product(hidden, w), golden.indices("labels"));
    tape.backward(loss);
    String what = " of softmaxLoss(relu(WW + b)W)" + golden.describe("w", "b", "labels");
    expectClose("The value" + what, loss.value[0][0], golden.number("loss"));
    expectClose(() -> "W's gradient" + what, w.gradient, golden.matrix("w's"), 1e-6);
    expectClose(() -> "b's gradient" + what, b.gradient, golden.matrix("b's"), 1e-6);
  }

  private static void expectGolden(String operation) {
    for (Golden golden : Golden.all("tensors")) {
      if (golden.name().startsWith(operation)) {
        double[][] b = golden.has("b") ? golden.matrix("b") : null;
        int[] labels = golden.has("labels") ? golden.indices("labels") : null;
        TensorsParts call = new TensorsParts(operation, golden.matrix("a"), b, labels);
        call.expectShares(
            golden.matrix("result's"),
            golden.matrix("a's"),
            b == null ? null : golden.matrix("b's"),
            1e-6);
      }
    }
  }

  private static void expectSlopes(String operation, Random random) {
    TensorsParts call = TensorsParts.drawn(operation, random);
    Tensor result = call.forward();
    double[][] weights = TensorsParts.matrix(result.rows(), result.columns(), random);
    call.expectShares(
        weights,
        call.slopes(call.a(), weights),
        call.b() == null ? null : call.slopes(call.b(), weights),
        1e-6);
  }
}
