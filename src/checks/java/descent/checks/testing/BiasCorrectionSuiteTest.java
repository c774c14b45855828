package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Optimizer;
import descent.rules.Rule;
import descent.subjects.AdamByRule;
import java.util.ArrayList;
import java.util.List;

class BiasCorrectionSuiteTest extends SuiteChecks<BiasCorrectionSuiteTest.Maker> {
  interface Maker {
    Optimizer make(int dimension, double beta1, double beta2, double epsilon);
  }

  BiasCorrectionSuiteTest() {
    super(AdamByRule.class);
    right(
        "keeps the corrected means themselves",
        rule(
            """
            t ← t + 1
            m ← m + (g − m)(1 − β₁) / (1 − β₁ᵗ)
            v ← v + (g² − v)(1 − β₂) / (1 − β₂ᵗ)
            θ ← θ − η·m / (√v + ε)
            """));
    right(
        ROUNDS,
        (dimension, beta1, beta2, epsilon) ->
            Versions.nudged(new AdamByRule(dimension, beta1, beta2, epsilon)));

    wrong("does not correct m", dividingBy("1", "1 − β₂ᵗ"));
    wrong("does not correct v", dividingBy("1 − β₁ᵗ", "1"));
    wrong("counts its steps from 0", dividingBy("1 − β₁^(t − 1)", "1 − β₂^(t − 1)"));
    wrong("counts its steps from 2", dividingBy("1 − β₁^(t + 1)", "1 − β₂^(t + 1)"));
    wrong("never advances t", dividingBy("1 − β₁", "1 − β₂"));
    wrong("corrects v with β₁", dividingBy("1 − β₁ᵗ", "1 − β₁ᵗ"));
    wrong(
        "has the usual betas written into its corrections", dividingBy("1 − 0.9^t", "1 − 0.999^t"));
  }

  /** Returns Adam with these two corrections. */
  private static Maker dividingBy(String ofM, String ofV) {
    List<String> lines = new ArrayList<>(AdamByRule.RULE.text());
    lines.set(3, "m̂ = m / (" + ofM + ")");
    lines.set(4, "v̂ = v / (" + ofV + ")");
    return rule(String.join("\n", lines));
  }

  private static Maker rule(String lines) {
    Rule rule = Rule.parse(lines, AdamByRule.RULE.settings());
    return (dimension, beta1, beta2, epsilon) ->
        Versions.following(rule, dimension, beta1, beta2, epsilon);
  }
}
