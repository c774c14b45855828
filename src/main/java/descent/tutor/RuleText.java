package descent.tutor;

import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.Text;
import descent.rules.Digits;
import descent.rules.Setting;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** An exercise's rule, for the terminal. */
public final class RuleText {
  private RuleText() {}

  public static String of(Exercise exercise) {
    OptimizerFacts facts = exercise.optimizer();
    if (facts == null || exercise.derived()) {
      List<String> formulas =
          Pattern.compile("\n\n")
              .splitAsStream(exercise.lesson())
              .filter(paragraph -> paragraph.startsWith("    "))
              .toList();
      return formulas.isEmpty()
          ? exercise.lesson()
          : exercise.title() + "\n\n" + String.join("\n", formulas);
    }
    StringJoiner usual =
        new StringJoiner(", ", "Usually ", ".").add("η = " + Digits.of(facts.rate()));
    facts
        .settings()
        .forEach(s -> usual.add(s.symbol() + " = " + Digits.of(s.usual()) + argument(s)));
    return exercise.title()
        + "\n\n"
        + String.join("\n", facts.rule().text()).indent(4)
        + "\nThe rule acts on each parameter θ alone. g is its gradient, and η the learning\nrate. All %sstate starts at 0.\n"
            .formatted(facts.rule().starts().isEmpty() ? "" : "other ")
        + Text.wrap(
            usual + (exercise.source() == null ? "" : "\n\nSource: " + exercise.source()), "");
  }

  private static String argument(Setting setting) {
    return setting.name().equals(setting.symbol()) ? "" : " (" + setting.name() + ")";
  }
}
