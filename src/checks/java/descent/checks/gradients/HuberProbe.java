package descent.checks.gradients;

import descent.checks.support.DerivedProbe;
import descent.checks.support.Golden;
import descent.core.Loss;
import descent.gradients.Huber;

public final class HuberProbe extends DerivedProbe {
  public HuberProbe() {
    super("huber", new HuberTest());
  }

  @Override
  protected Loss loss(Golden golden) {
    return new Huber(golden.number("delta"));
  }
}
