package descent.checks.extra;

import descent.checks.support.RuleChecks;
import descent.core.Optimizer;
import descent.rules.Setting;
import descent.extra.MyRule;

/** Made from the exercise's rule. The checks themselves are in RuleChecks. */
class MyRuleTest extends RuleChecks {
  MyRuleTest() {
    super(
        """
        m ← βm + (1 − β)g
        θ ← θ − η·sign(m)
        """,
        new Setting("beta", "β", 0.9, "[0, 1)"));
  }

  @Override
  protected Optimizer create(int dimension, double... settings) {
    return new MyRule(dimension, settings[0]);
  }
}
