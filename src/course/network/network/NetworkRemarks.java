package descent.checks.network;

import descent.core.Dataset;
import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import descent.diagnosis.tracing.Value;
import descent.network.Network;
import descent.rules.Operator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

public final class NetworkRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    int units = 8;
    double[] theta = new Random(1).doubles(3L * units).toArray();
    Dataset row = Dataset.of(new double[][] {{0.3, -0.7}}, new double[] {2});
    List<Value> values = Code.valuesIn(() -> new Network(row, units).gradient(theta));
    // A tanh written by hand takes up to four powers.
    return values.stream().filter(value -> value.name().equals("tanh")).count() > units
            || values.stream().filter(value -> value.operator() == Operator.EXP).count() > 4 * units
        ? Optional.of(
            "Your gradient works out the same hₖ more than once. Work each out only once for a row, as the lesson says, and keep it for the way back.")
        : Optional.empty();
  }
}
