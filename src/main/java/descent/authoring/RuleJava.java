package descent.authoring;

import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.apache.commons.text.StringEscapeUtils;

/** Writes the Java that follows from a rule: a class that implements it, and a class of checks. */
public final class RuleJava {
  private static final Set<String> IN_USE =
      Set.of("j", "dimension", "objective", "gradient", "learningRate", "Math");

  private final String chapter;
  private final String className;
  private final Rule rule;

  /** The rule must act on each parameter alone. */
  public RuleJava(String chapter, String className, Rule rule) {
    this.chapter = chapter;
    this.className = className;
    this.rule = rule;
  }

  public String solution() {
    StringBuilder fields = new StringBuilder();
    StringBuilder parameters = new StringBuilder();
    StringBuilder assignments = new StringBuilder();
    for (Setting setting : rule.settings()) {
      String name = variable(setting.symbol());
      fields.append("  private final double %s;\n".formatted(name));
      parameters.append(", double ").append(name);
      assignments.append("    this.%s = %<s;\n".formatted(name));
    }
    for (String symbol : rule.state()) {
      fields.append("  private final double[] %s;\n".formatted(variable(symbol)));
      assignments.append("    this.%s = new double[dimension];\n".formatted(variable(symbol)));
    }
    return """
        package descent.%s;

        import descent.core.Objective;
        import descent.core.Optimizer;

        public final class %s implements Optimizer {
        %s
          public %2$s(int dimension%s) {
        %s  }

          @Override
          public void step(double[] theta, Objective objective, double learningRate) {
            double[] gradient = objective.gradient(theta);
            for (int j = 0; j < theta.length; j++) {
              double g = gradient[j];
              double eta = learningRate;
        %s    }
          }
        }
        """
        .formatted(chapter, className, fields, parameters, assignments, statements());
  }

  /** Returns a class of checks that holds the exercise's class to the rule. */
  String checks() {
    return checks("\"\"\"\n" + String.join("\n", rule.text()).indent(8) + "        \"\"\"");
  }

  /** Returns the same checks for students who are not to read the rule. */
  String checksWithoutTheRule(String id) {
    return checks("descent.checks.support.KeptRule.of(\"" + id + "\")");
  }

  private String checks(String ruleInJava) {
    StringBuilder settings = new StringBuilder();
    StringBuilder arguments = new StringBuilder();
    for (Setting setting : rule.settings()) {
      settings.append(
          ",\n        new Setting(\"%s\", \"%s\", %s, \"%s\")"
              .formatted(
                  setting.name(),
                  setting.symbol(),
                  setting.usual(),
                  StringEscapeUtils.escapeJava(setting.interval())));
      arguments.append(", settings[").append(rule.settings().indexOf(setting)).append("]");
    }
    return """
        package descent.checks.%s;

        import descent.checks.support.RuleChecks;
        import descent.core.Optimizer;
        import descent.rules.Setting;
        import descent.%1$s.%s;

        /** Made from the exercise's rule. The checks themselves are in RuleChecks. */
        class %2$sTest extends RuleChecks {
          %2$sTest() {
            super(
                %s%s);
          }

          @Override
          protected Optimizer create(int dimension, double... settings) {
            return new %2$s(dimension%s);
          }
        }
        """
        .formatted(chapter, className, ruleInJava, settings, arguments);
  }

  private String statements() {
    StringBuilder code = new StringBuilder();
    Set<String> declared = new HashSet<>(List.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE));
    declared.addAll(rule.state());
    for (Rule.Line line : rule.lines()) {
      code.append(
          "      // %s\n      %s%s = %s;\n"
              .formatted(
                  line.text(),
                  declared.add(line.target()) ? "double " : "",
                  use(line.target()),
                  java(line.value())));
    }
    return code.toString();
  }

  private String java(Expression expression) {
    if (expression instanceof Expression.Constant constant) {
      return Double.toString(constant.value());
    } else if (expression instanceof Expression.Name name) {
      return use(name.symbol());
    }
    Operator operator = ((Expression.Operation) expression).operator();
    List<Expression> operands = expression.operands();
    return switch (operator) {
      case ADD -> operand(operands.get(0), 1) + " + " + operand(operands.get(1), 2);
      case SUBTRACT -> operand(operands.get(0), 1) + " - " + operand(operands.get(1), 2);
      case MULTIPLY -> operand(operands.get(0), 2) + " * " + operand(operands.get(1), 3);
      case DIVIDE -> operand(operands.get(0), 2) + " / " + operand(operands.get(1), 3);
      case NEGATE -> "-" + operand(operands.get(0), 3);
      case POWER -> call("pow", operands);
      case SIGN -> call("signum", operands);
      case SQRT, ABS, EXP, LOG, MAX, MIN ->
          call(operator.name().toLowerCase(Locale.ROOT), operands);
      case IF ->
          test(operands.get(0))
              + " ? "
              + operand(operands.get(1), 1)
              + " : "
              + java(operands.get(2));
      default -> test(expression) + " ? 1.0 : 0.0";
    };
  }

  private String test(Expression comparison) {
    String symbol = ((Expression.Operation) comparison).operator().symbol();
    return String.join(
        " ",
        operand(comparison.operands().get(0), 1),
        symbol.replace("≤", "<=").replace("≥", ">=").replace("≠", "!="),
        operand(comparison.operands().get(1), 1));
  }

  private String call(String function, List<Expression> operands) {
    return operands.stream()
        .map(this::java)
        .collect(Collectors.joining(", ", "Math." + function + "(", ")"));
  }

  /** Brackets an operand that binds more loosely than its place needs. */
  private String operand(Expression operand, int needed) {
    int binding = operand instanceof Expression.Constant constant && constant.value() < 0 ? 1 : 3;
    if (operand instanceof Expression.Operation operation) {
      binding =
          switch (operation.operator()) {
            case ADD, SUBTRACT, NEGATE -> 1;
            case MULTIPLY, DIVIDE -> 2;
            default -> operation.is(Operator.IF) || operation.operator().compares() ? 0 : 3;
          };
    }
    return binding < needed ? "(" + java(operand) + ")" : java(operand);
  }

  private String use(String symbol) {
    return variable(symbol)
        + (symbol.equals(Symbols.THETA) || rule.state().contains(symbol) ? "[j]" : "");
  }

  private String variable(String symbol) {
    String name =
        rule.settings().stream()
            .filter(setting -> setting.symbol().equals(symbol))
            .map(Setting::name)
            .findFirst()
            .orElse(Symbols.spelt(symbol));
    return IN_USE.contains(name) || !SourceVersion.isName(name) ? name + "Value" : name;
  }
}
