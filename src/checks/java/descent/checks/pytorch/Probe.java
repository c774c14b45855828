package descent.checks.pytorch;

import descent.checks.support.OptimizerProbe;
import descent.checks.support.Readings;
import descent.pytorch.TorchAdagrad;
import descent.pytorch.TorchMomentum;
import descent.pytorch.TorchNesterov;
import descent.pytorch.TorchRmsProp;
import java.util.function.Function;

/** Takes the readings by which this chapter's mistakes are told apart. */
public final class Probe implements Function<String, Readings> {
  @Override
  public Readings apply(String id) {
    return OptimizerProbe.read(
        epsilon ->
            switch (id) {
              case "torch-momentum" -> new TorchMomentum(2, 0.7);
              case "torch-nesterov" -> new TorchNesterov(2, 0.7);
              case "torch-adagrad" -> new TorchAdagrad(2, epsilon);
              default -> new TorchRmsProp(2, 0.7, epsilon);
            });
  }
}
