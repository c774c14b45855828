package descent.checks.optimizers;

import descent.checks.support.OptimizerProbe;
import descent.checks.support.Readings;
import descent.optimizers.Adadelta;
import descent.optimizers.Adagrad;
import descent.optimizers.Adam;
import descent.optimizers.Momentum;
import descent.optimizers.Nesterov;
import descent.optimizers.RmsProp;
import descent.optimizers.Sgd;
import java.util.function.Function;

/** Takes the readings by which this chapter's mistakes are told apart. */
public final class Probe implements Function<String, Readings> {
  @Override
  public Readings apply(String id) {
    return OptimizerProbe.read(
        epsilon ->
            switch (id) {
              case "sgd" -> new Sgd();
              case "momentum" -> new Momentum(2, 0.7);
              case "nesterov" -> new Nesterov(2, 0.7);
              case "adagrad" -> new Adagrad(2, epsilon);
              case "rmsprop" -> new RmsProp(2, 0.7, epsilon);
              case "adadelta" -> new Adadelta(2, 0.7, epsilon);
              default -> new Adam(2, 0.7, 0.85, epsilon);
            });
  }
}
