package descent.authoring;

import descent.course.Exercise;
import descent.rules.Digits;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.WordUtils;

/** Writes an optimizer's class of checks: its rule, its settings, and a worked example. */
public final class ChecksJava {
  /** Far inside the checks' tolerance, and still short enough to read. */
  private static final int DIGITS = 13;

  private final Exercise exercise;
  private final Rule rule;
  private final Trial example;
  private final double[][] thetas;

  /** Takes a run of one parameter at a constant rate, and θ after each of its steps. */
  public ChecksJava(Exercise exercise, Trial example, double[][] thetas) {
    this.exercise = exercise;
    this.rule = exercise.optimizer().rule();
    this.example = example;
    this.thetas = thetas;
  }

  /** For an exercise with no oracle, whose example is worked from the rule's own lines. */
  static ChecksJava of(Exercise exercise) {
    Rule rule = exercise.optimizer().rule();
    double[] settings =
        Arrays.stream(rule.oddSettings()).map(x -> Double.parseDouble(literal(x))).toArray();
    Trial example = Trial.small(settings).steadyPart(rule);
    return new ChecksJava(exercise, example, example.path(rule));
  }

  /** Returns the whole file, with more members after those that follow from the rule. */
  public String source(String members) {
    return source(quotedRule(), members);
  }

  /** Returns the same checks for students who are not to read the rule. */
  String sourceWithoutTheRule() {
    return source("descent.checks.support.KeptRule.of(\"" + exercise.id() + "\")", "");
  }

  private String source(String ruleInJava, String members) {
    String arguments =
        IntStream.range(0, rule.settings().size())
            .mapToObj(k -> ", settings[" + k + "]")
            .collect(Collectors.joining());
    return """
        package descent.checks.%s;

        import descent.checks.support.RuleChecks;
        import descent.core.Optimizer;
        import descent.%1$s.%s;
        import descent.rules.Setting;

        /** Made from the exercise's rule. The other checks are in RuleChecks. */
        class %2$sTest extends RuleChecks {
        %s
          @Override
          protected Optimizer create(int dimension, double... settings) {
            return new %2$s(dimension%s);
          }
        %s%s}
        """
        .formatted(
            Exercise.packageOf(exercise.chapter()),
            exercise.className(),
            constructor(ruleInJava),
            arguments,
            example.steps() == 0 ? "" : "\n" + firstCheck(),
            members)
        .replace("Setting;\n\n", "Setting;\n" + testImport() + "\n");
  }

  /** An exercise's class may itself be called Test. */
  private String testImport() {
    return exercise.className().equals("Test") ? "" : "import org.junit.jupiter.api.Test;\n";
  }

  public String constructor() {
    return constructor(quotedRule());
  }

  private String constructor(String ruleInJava) {
    StringBuilder settings = new StringBuilder();
    for (Setting setting : rule.settings()) {
      settings.append(
          ",\n        new Setting(\"%s\", \"%s\", %s, \"%s\")"
              .formatted(
                  setting.name(),
                  setting.symbol(),
                  Double.toString(setting.usual()).replace(".0E", "E").replace('E', 'e'),
                  StringEscapeUtils.escapeJava(setting.interval())));
    }
    return "  %sTest() {\n    super(\n        %s%s);\n  }\n"
        .formatted(exercise.className(), ruleInJava, settings);
  }

  private String quotedRule() {
    return "\"\"\"\n" + String.join("\n", rule.text()).indent(8) + "        \"\"\"";
  }

  public String firstCheck() {
    String symbols =
        rule.settings().stream().map(Setting::symbol).collect(Collectors.joining(", "));
    return """
          @%s
          @Override
          public void takes_the_three_steps_of_a_small_example() {
            double[] settings = {%s};%s
            double[] gradients = {%s};
            double[] thetas = {
        %s    };
            expectSteps(settings, /* start= */ %s, /* rate= */ %s, gradients, thetas);
          }
        """
        .formatted(
            testImport().isEmpty() ? "org.junit.jupiter.api.Test" : "Test",
            literals(example.settings()),
            symbols.isEmpty() ? "" : " // " + symbols,
            literals(Arrays.stream(example.slopes()).mapToDouble(slope -> slope[0]).toArray()),
            steps(),
            literal(example.start()[0]),
            literal(example.rates()[0]));
  }

  /** Puts each θ under the values that lead to it, unless those are the student's to work out. */
  private String steps() {
    List<String> symbols =
        rule.lines().stream()
            .map(Rule.Line::target)
            .filter(symbol -> !symbol.matches("t|" + Symbols.THETA) && !exercise.derived())
            .distinct()
            .toList();
    Run run = new Run(rule, 1, example.settings());
    double[] theta = example.start().clone();
    StringBuilder text = new StringBuilder();
    for (int t = 0; t < example.steps(); t++) {
      double[] slope = example.slopes()[t];
      run.step(theta, at -> slope, example.rates()[t]);
      String working =
          symbols.stream()
              .map(symbol -> symbol + " = " + Digits.of(run.get(symbol, 0), 5))
              .collect(Collectors.joining(", ", symbols.isEmpty() ? "" : ": ", ""));
      // The spaces within "m = 1" are no place to break a line.
      String lines =
          WordUtils.wrap("Step " + (t + 1) + working, 88, "\n      // ", false, "(?<=,) ");
      text.append("      // %s\n      %s,\n".formatted(lines, literal(thetas[t][0])));
    }
    return text.toString();
  }

  private static String literals(double[] numbers) {
    return Arrays.stream(numbers).mapToObj(ChecksJava::literal).collect(Collectors.joining(", "));
  }

  /** A whole number beyond an int's range would not compile without its point. */
  private static String literal(double number) {
    String digits = Digits.of(number, DIGITS);
    return digits.matches("-?\\d{10,}") ? digits + ".0" : digits;
  }
}
