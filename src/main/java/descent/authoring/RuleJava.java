package descent.authoring;

import descent.course.Exercise;
import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Writes the class that implements a rule. */
public final class RuleJava {
  private static final Set<String> IN_USE =
      Set.of("j", "dimension", "objective", "gradient", "learningRate", "started", "java", "Math");

  private final String chapter;
  private final String className;
  private final Rule rule;
  private final Optional<Rule.Line> counter;

  /** The rule must act on each parameter alone. */
  public RuleJava(String chapter, String className, Rule rule) {
    this(chapter, className, rule, rule.counter());
  }

  private RuleJava(String chapter, String className, Rule rule, Optional<Rule.Line> counter) {
    this.counter = counter;
    this.chapter = chapter;
    this.className = className;
    this.rule = rule;
  }

  /** Returns a writer to which a count of the steps is state like any other. */
  RuleJava withCounterInAnArray() {
    return new RuleJava(chapter, className, rule, Optional.empty());
  }

  boolean indexesTheCounter(String code) {
    return counter
        .map(line -> Pattern.compile("\\b" + Pattern.quote(variable(line.target()) + "[")))
        .filter(indexed -> indexed.matcher(code).find())
        .isPresent();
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
      if (isCounter(symbol)) {
        fields.append("  private int %s;\n".formatted(variable(symbol)));
      } else {
        fields.append("  private final double[] %s;\n".formatted(variable(symbol)));
        assignments.append("    this.%s = new double[dimension];\n".formatted(variable(symbol)));
      }
    }
    for (Rule.Line start : rule.starts()) {
      if (!start.usesTheStep()) {
        assignments.append(
            "    java.util.Arrays.fill(this.%s, %s);\n"
                .formatted(variable(start.target()), java(start.value())));
      }
    }
    boolean waits = !firstStep().isEmpty();
    fields.append(
        waits
            ? "  private boolean started; // Set the starts in the first step, and then this.\n"
            : "");
    String count =
        counter
            .map(line -> "    // %s\n    %s++;\n".formatted(line.text(), variable(line.target())))
            .orElse("");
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
        %s    for (int j = 0; j < theta.length; j++) {
              double g = gradient[j];
              double eta = learningRate;
        %s    }
        %s  }
        }
        """
        .formatted(
            Exercise.packageOf(chapter),
            className,
            fields,
            parameters,
            assignments,
            count,
            firstStep() + statements(),
            waits ? "    started = true;\n" : "");
  }

  /** Sets each start that needs θ, g or η. */
  private String firstStep() {
    String starts =
        rule.starts().stream()
            .filter(Rule.Line::usesTheStep)
            .map(start -> statement(start, ""))
            .collect(Collectors.joining());
    return starts.isEmpty() ? "" : "      if (!started) {\n" + starts.indent(2) + "      }\n";
  }

  private String statements() {
    StringBuilder code = new StringBuilder();
    Set<String> declared = new HashSet<>(List.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE));
    declared.addAll(rule.state());
    for (Rule.Line line : rule.lines()) {
      if (!isCounter(line.target())) {
        code.append(statement(line, declared.add(line.target()) ? "double " : ""));
      }
    }
    return code.toString();
  }

  private String statement(Rule.Line line, String type) {
    return "      // %s\n      %s%s = %s;\n"
        .formatted(line.text(), type, use(line.target()), java(line.value()));
  }

  private boolean isCounter(String symbol) {
    return counter.filter(line -> line.target().equals(symbol)).isPresent();
  }

  /**
   * Returns the operands, one of them times 1.0 if all are ints, whose arithmetic is not the
   * rule's.
   */
  private List<Expression> inDoubles(Expression operation) {
    List<Expression> operands = new ArrayList<>(operation.operands());
    int first = operation.is(Operator.IF) ? 1 : 0;
    if (operands.stream()
        .skip(first)
        .allMatch(part -> part instanceof Expression.Name name && isCounter(name.symbol()))) {
      operands.set(
          first, Expression.of(Operator.MULTIPLY, new Expression.Constant(1), operands.get(first)));
    }
    return operands;
  }

  private String java(Expression expression) {
    if (expression instanceof Expression.Constant constant) {
      return Double.toString(constant.value());
    } else if (expression instanceof Expression.Name name) {
      return use(name.symbol());
    }
    Operator operator = ((Expression.Operation) expression).operator();
    List<Expression> operands = inDoubles(expression);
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
    boolean array = rule.state().contains(symbol) && !isCounter(symbol);
    return variable(symbol) + (array || symbol.equals(Symbols.THETA) ? "[j]" : "");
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
