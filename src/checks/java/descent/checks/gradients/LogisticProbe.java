package descent.checks.gradients;

import descent.checks.support.DerivedProbe;
import descent.checks.support.Golden;
import descent.core.Loss;
import descent.gradients.Logistic;

public final class LogisticProbe extends DerivedProbe {
  public LogisticProbe() {
    super("logistic", new LogisticTest());
  }

  @Override
  protected Loss loss(Golden golden) {
    return new Logistic();
  }
}
