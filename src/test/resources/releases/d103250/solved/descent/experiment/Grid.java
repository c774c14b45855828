package descent.experiment;

import descent.batching.FullBatch;
import descent.batching.MiniBatch;
import descent.batching.Stochastic;
import descent.core.Batching;
import descent.core.Experiment;
import descent.core.Loss;
import descent.core.Method;
import descent.core.Metric;
import descent.core.Optimizer;
import descent.core.Schedule;
import descent.core.Trainer;
import descent.losses.Mae;
import descent.losses.Mse;
import descent.optimizers.Adadelta;
import descent.optimizers.Adam;
import descent.optimizers.Sgd;
import descent.pytorch.TorchAdagrad;
import descent.pytorch.TorchMomentum;
import descent.pytorch.TorchNesterov;
import descent.pytorch.TorchRmsProp;
import descent.training.TrainingLoop;

/*
 * The paper's comparison
 *
 * Acharya and Pokharel (arXiv:2503.01507) ran seven optimizers on one least-
 * squares problem, at several rates and batch sizes. Repeat their experiment
 * with your other files: hand over the parts, and the checks run all 108
 * cells. The authors used PyTorch's rules, with PyTorch's defaults:
 *
 *     SGD         Sgd
 *     MOMENTUM    TorchMomentum    μ = momentum
 *     NESTEROV    TorchNesterov    μ = momentum
 *     ADAGRAD     TorchAdagrad     ε = 1e-10
 *     RMSPROP     TorchRmsProp     γ = 0.99, ε = 1e-8
 *     ADADELTA    Adadelta         γ = 0.9, ε = 1e-6
 *     ADAM        Adam             β₁ = 0.9, β₂ = 0.999, ε = 1e-8
 *
 * Each step draws its rows afresh, with no epochs: FullBatch for all of them,
 * Stochastic for one, MiniBatch between. The rate is Schedule.constant(rate).
 * Once this passes, see your results with: ./kata grid --from exercises
 */
public final class Grid implements Experiment {
  @Override
  public Loss loss(Metric metric) {
    return switch (metric) {
      case MSE -> new Mse();
      case MAE -> new Mae();
    };
  }

  @Override
  public Optimizer optimizer(Method method, int dimension, double momentum) {
    return switch (method) {
      case SGD -> new Sgd();
      case MOMENTUM -> new TorchMomentum(dimension, momentum);
      case NESTEROV -> new TorchNesterov(dimension, momentum);
      case ADAGRAD -> new TorchAdagrad(dimension, 1e-10);
      case RMSPROP -> new TorchRmsProp(dimension, 0.99, 1e-8);
      case ADADELTA -> new Adadelta(dimension, 0.9, 1e-6);
      case ADAM -> new Adam(dimension, 0.9, 0.999, 1e-8);
    };
  }

  @Override
  public Batching batching(int rows, int batchSize) {
    if (batchSize == rows) {
      return new FullBatch(rows);
    }
    return batchSize == 1 ? new Stochastic(rows) : new MiniBatch(rows, batchSize);
  }

  @Override
  public Trainer trainer(Loss loss, Batching batching, Optimizer optimizer, double rate) {
    return new TrainingLoop(loss, batching, optimizer, Schedule.constant(rate));
  }
}
