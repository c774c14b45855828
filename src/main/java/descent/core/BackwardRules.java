package descent.core;

/**
 * How each operation of a {@link GradientTape} passes its result's gradient back. A rule adds to
 * its inputs' gradients, and changes nothing else.
 */
public interface BackwardRules {
  void product(Tensor a, Tensor b, Tensor result);

  void bias(Tensor a, Tensor b, Tensor result);

  void relu(Tensor a, Tensor result);

  void softmaxLoss(Tensor logits, int[] labels, Tensor result);
}
