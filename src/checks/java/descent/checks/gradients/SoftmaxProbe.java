package descent.checks.gradients;

import descent.checks.support.DerivedProbe;
import descent.checks.support.Golden;
import descent.core.Loss;
import descent.gradients.Softmax;

public final class SoftmaxProbe extends DerivedProbe {
  public SoftmaxProbe() {
    super("softmax", new SoftmaxTest());
  }

  @Override
  protected Loss loss(Golden golden) {
    return new Softmax(golden.count("classes"));
  }
}
