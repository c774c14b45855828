package descent.checks.testing;

import descent.checks.support.SuiteChecks;
import descent.checks.support.Versions;
import descent.core.Optimizer;
import descent.rules.Rule;
import descent.subjects.MomentumByRule;

class ExampleSuiteTest extends SuiteChecks<ExampleSuiteTest.Maker> {
  interface Maker {
    Optimizer make(int dimension, double gamma);
  }

  ExampleSuiteTest() {
    super(MomentumByRule.class);
    right("keeps v as a running mean", rule("u ← γu + (1 − γ)ηg", "θ ← θ − u / (1 − γ)"));
    right(
        "adds the old velocity and the new push one after the other",
        rule("θ ← θ − γv − ηg", "v ← γv + ηg"));
    right(ROUNDS, (dimension, gamma) -> Versions.nudged(new MomentumByRule(dimension, gamma)));

    wrong("forgets its velocity between steps", rule("θ ← θ − ηg"));
    wrong("remembers the last push, and none before it", rule("θ ← θ − ηg − γp", "p ← ηg"));
    wrong("takes γ for the share of v that is lost", rule("v ← (1 − γ)v + ηg", "θ ← θ − v"));
    wrong("has the usual γ written into it", rule("v ← 0.9v + ηg", "θ ← θ − v"));
    wrong(
        "looks ahead for its gradient, as Nesterov's method does",
        rule("g = ∇J(θ − γv)", "v ← γv + ηg", "θ ← θ − v"));
    wrong(
        "keeps η outside the velocity, so that a new rate rescales old gradients too",
        rule("v ← γv + g", "θ ← θ − ηv"));
  }

  private static Maker rule(String... lines) {
    Rule rule = Rule.parse(String.join("\n", lines), MomentumByRule.RULE.settings());
    return (dimension, gamma) -> Versions.following(rule, dimension, gamma);
  }
}
