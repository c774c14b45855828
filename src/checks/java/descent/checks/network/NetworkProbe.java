package descent.checks.network;

import descent.checks.support.DerivedProbe;
import descent.checks.support.Golden;
import descent.core.Loss;

public final class NetworkProbe extends DerivedProbe {
  public NetworkProbe() {
    super("network");
  }

  @Override
  protected Loss loss(Golden golden) {
    return NetworkTest.asLoss(golden.count("units"));
  }
}
