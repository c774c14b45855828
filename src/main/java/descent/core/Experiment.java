package descent.core;

/** The parts of the paper's comparison. Every call makes a new part, as runs share nothing. */
public interface Experiment {
  /** Returns the loss of that name. */
  Loss loss(Metric metric);

  /** Returns that optimizer as the paper ran it; only two of them use {@code momentum}. */
  Optimizer optimizer(Method method, int dimension, double momentum);

  /** Returns a batching that draws {@code batchSize} distinct rows afresh for every step. */
  Batching batching(int rows, int batchSize);

  /** Returns a trainer that runs these parts at a constant rate. */
  Trainer trainer(Loss loss, Batching batching, Optimizer optimizer, double rate);
}
