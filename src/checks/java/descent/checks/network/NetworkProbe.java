package descent.checks.network;

import descent.checks.support.DerivedProbe;
import descent.checks.support.Golden;
import descent.core.Dataset;
import descent.core.Loss;
import descent.diagnosis.Code;
import descent.diagnosis.Probe;
import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.rules.Operator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

public final class NetworkProbe extends DerivedProbe implements Probe.Remarking {
  public NetworkProbe() {
    super("network", new NetworkTest());
  }

  @Override
  protected Loss loss(Golden golden) {
    return NetworkTest.asLoss(golden.count("units"));
  }

  @Override
  public Optional<String> remark(Code code) {
    int units = 8;
    double[] theta = new Random(1).doubles(3L * units).toArray();
    Dataset row = Dataset.of(new double[][] {{0.3, -0.7}}, new double[] {2});
    Tape tape = Tape.start();
    try {
      NetworkTest.asLoss(units).gradient(theta, row);
    } finally {
      Tape.stop();
    }
    List<Value> values = tape.cut().values();
    // A tanh written by hand takes up to four powers.
    return values.stream().filter(value -> value.name().equals("tanh")).count() > units
            || values.stream().filter(value -> value.operator() == Operator.EXP).count() > 4 * units
        ? Optional.of(
            "Your gradient works out the same hₖ more than once. Work each out only once for a row, as the lesson says, and keep it for the way back.")
        : Optional.empty();
  }
}
