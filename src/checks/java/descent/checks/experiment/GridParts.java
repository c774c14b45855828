package descent.checks.experiment;

import static descent.checks.support.Expect.expectThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import descent.batching.FullBatch;
import descent.batching.MiniBatch;
import descent.batching.Stochastic;
import descent.checks.support.Gradients;
import descent.checks.support.ScriptedRun;
import descent.checks.support.Walk;
import descent.core.Dataset;
import descent.core.Optimizer;
import descent.core.Stopping;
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
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/** Finds the parts of the grid that are still stubs, so that a failure can name them all. */
final class GridParts {
  private GridParts() {}

  static void expectWritten() {
    Dataset row = Dataset.of(new double[][] {{1}}, new double[] {1});
    Random random = new Random(0);
    ScriptedRun script = new ScriptedRun(1);
    Map<String, Runnable> uses = new LinkedHashMap<>();
    uses.put("mse", () -> new Mse().gradient(new double[1], row));
    uses.put("mae", () -> new Mae().gradient(new double[1], row));
    uses.put("full-batch", () -> new FullBatch(1).next(random));
    uses.put("stochastic", () -> new Stochastic(1).next(random));
    uses.put("mini-batch", () -> new MiniBatch(1, 1).next(random));
    uses.put("sgd", stepOf(new Sgd()));
    uses.put("adadelta", stepOf(new Adadelta(1, 0.5, 1)));
    uses.put("adam", stepOf(new Adam(1, 0.5, 0.5, 1)));
    uses.put(
        "training-loop",
        () -> script.run(new TrainingLoop(script, script, script, script), new Stopping(1, 0, 9)));
    uses.put("torch-momentum", stepOf(new TorchMomentum(1, 0.5)));
    uses.put("torch-nesterov", stepOf(new TorchNesterov(1, 0.5)));
    uses.put("torch-adagrad", stepOf(new TorchAdagrad(1, 1)));
    uses.put("torch-rmsprop", stepOf(new TorchRmsProp(1, 0.5, 1)));
    uses.values().removeIf(use -> catchThrowable(use::run) == null);
    expectThat(uses.isEmpty(), "Solve these first: %s.", String.join(", ", uses.keySet()));
  }

  private static Runnable stepOf(Optimizer optimizer) {
    return () -> Walk.of(optimizer, Gradients.of(1), 1);
  }
}
