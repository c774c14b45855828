package descent.tutor;

import descent.course.Exercise;
import descent.course.Teaching;
import descent.course.rules.OptimizerFacts;
import java.util.StringJoiner;

/** An exercise's rule, for the terminal. */
public final class RuleText {
  private RuleText() {}

  public static String of(Exercise exercise) {
    String rule = exercise.title() + "\n\n" + String.join("\n", Teaching.rule(exercise)).indent(4);
    return OptimizerFacts.of(exercise)
        .map(facts -> rule + "\n" + legend(facts))
        .orElse(rule.stripTrailing());
  }

  private static String legend(OptimizerFacts facts) {
    StringJoiner usual =
        new StringJoiner(", ", "Usually ", ".").add("η = " + Trace.number(facts.rate()));
    facts
        .settings()
        .forEach(
            s ->
                usual.add(
                    s.symbol() + " = " + Trace.number(s.usual()) + " (" + s.argument() + ")"));
    return "The rule acts on each parameter θ alone. g is its gradient, and η the learning\nrate. All state starts at 0.\n"
        + VerdictText.wrap(usual + "\n\nSource: " + facts.source(), "");
  }
}
