package descent.rules;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads an expression in ASCII or in the lessons' symbols. Things side by side multiply before
 * {@code /} divides, as they do on paper; {@code *} and {@code /} go from left to right.
 */
final class Notation {
  private static final Pattern TOKEN =
      Pattern.compile(
          "∇J|\\*\\*|[<>=!]=|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?"
              + "|[a-zA-Z]\\w*\u0302?[₀-₉]*|\\p{IsGreek}(\u0302|_hat)?[₀-₉\\d]*|\\S");
  private static final Map<String, String> SPELLINGS =
      Map.of(
          "-", "−", "–", "−", "*", "·", "×", "·", "⋅", "·", "**", "^", "<=", "≤", ">=", "≥", "!=",
          "≠", "=", "==");
  private static final Map<String, Operator> FUNCTIONS =
      Map.of(
          "sqrt", Operator.SQRT,
          "abs", Operator.ABS,
          "sign", Operator.SIGN,
          "exp", Operator.EXP,
          "log", Operator.LOG,
          "max", Operator.MAX,
          "min", Operator.MIN,
          "∇J", Operator.GRADIENT);
  private static final Set<String> KEYWORDS = Set.of("if", "then", "else");

  private final Deque<String> tokens = new ArrayDeque<>();
  private final int line;
  private boolean betweenBars;

  private Notation(String text, int line) {
    this.line = line;
    TOKEN
        .matcher(text)
        .results()
        .forEach(token -> tokens.add(SPELLINGS.getOrDefault(token.group(), token.group())));
  }

  static Expression parse(String text, int line) {
    Notation notation = new Notation(text, line);
    Expression expression = notation.choice();
    if (!notation.tokens.isEmpty()) {
      throw notation.unexpected("an operator or the end of the line");
    }
    return expression;
  }

  static long countSymbols(String text) {
    return TOKEN.matcher(text).results().count();
  }

  static boolean isName(String token) {
    return token.matches("[a-zA-Z\\p{IsGreek}][\\w\u0302₀-₉]*")
        && !KEYWORDS.contains(token)
        && !FUNCTIONS.containsKey(token);
  }

  /** Reads a conditional as mathematics, Java, Python or a spreadsheet writes it, or less. */
  private Expression choice() {
    Expression first = comparison();
    if (take("?")) {
      return branches(first, ":");
    }
    if (take("if")) {
      Expression condition = condition(comparison());
      expect("else");
      return Expression.of(Operator.IF, condition, first, choice());
    }
    return first;
  }

  private Expression branches(Expression condition, String between) {
    Expression holds = choice();
    expect(between);
    return Expression.of(Operator.IF, condition(condition), holds, choice());
  }

  private Expression condition(Expression expression) {
    if (expression instanceof Expression.Operation test && test.operator().compares()) {
      return expression;
    }
    throw new RuleError(line, "'" + expression.text() + "' is no condition. Compare it: x > 0.");
  }

  private Expression comparison() {
    Expression left = sum();
    for (Operator operator : Operator.values()) {
      if (operator.compares() && take(operator.symbol())) {
        return Expression.of(operator, left, sum());
      }
    }
    return left;
  }

  private Expression sum() {
    Expression sum = quotient();
    while (nextIs("+") || nextIs("−")) {
      Operator operator = tokens.remove().equals("+") ? Operator.ADD : Operator.SUBTRACT;
      sum = Expression.of(operator, sum, quotient());
    }
    return sum;
  }

  private Expression quotient() {
    Expression result = product();
    while (nextIs("·") || nextIs("/")) {
      Operator operator = tokens.remove().equals("/") ? Operator.DIVIDE : Operator.MULTIPLY;
      result = Expression.of(operator, result, product());
    }
    return result;
  }

  private Expression product() {
    if (take("−")) {
      return Expression.of(Operator.NEGATE, product());
    }
    Expression product = factor();
    while (!tokens.isEmpty() && startsFactor(tokens.peek())) {
      product = Expression.of(Operator.MULTIPLY, product, factor());
    }
    return product;
  }

  private boolean startsFactor(String token) {
    return isName(token)
        || FUNCTIONS.containsKey(token)
        || token.matches("[(√]")
        || (token.equals("|") && !betweenBars);
  }

  private Expression factor() {
    if (take("√")) {
      return Expression.of(Operator.SQRT, factor());
    }
    Expression base = atom();
    if (take("^")) {
      boolean negative = take("−");
      return Expression.of(
          Operator.POWER, base, negative ? Expression.of(Operator.NEGATE, factor()) : factor());
    }
    if (take("ᵗ")) {
      return Expression.of(Operator.POWER, base, new Expression.Name("t"));
    }
    return nextIs("²") || nextIs("³")
        ? Expression.of(
            Operator.POWER, base, new Expression.Constant(tokens.remove().equals("²") ? 2 : 3))
        : base;
  }

  private Expression atom() {
    String token = Objects.requireNonNullElse(tokens.peek(), "");
    if (take("(")) {
      return enclosed(false);
    } else if (take("|")) {
      return Expression.of(Operator.ABS, enclosed(true));
    } else if (take("if")) {
      return conditional();
    } else if (FUNCTIONS.containsKey(token)) {
      return call(tokens.remove());
    } else if (isName(token)) {
      return new Expression.Name(Symbols.of(tokens.remove()));
    } else if (token.matches("\\.?\\d.*")) {
      return new Expression.Constant(Double.parseDouble(tokens.remove()));
    }
    throw unexpected("a number, a name or a bracket");
  }

  private Expression enclosed(boolean inBars) {
    boolean outer = betweenBars;
    betweenBars = inBars;
    Expression inside = choice();
    betweenBars = outer;
    expect(inBars ? "|" : ")");
    return inside;
  }

  private Expression conditional() {
    if (opensArguments()) {
      expect("(");
      Expression condition = comparison();
      expect(",");
      Expression chosen = branches(condition, ",");
      expect(")");
      return chosen;
    }
    Expression condition = comparison();
    expect("then");
    return branches(condition, "else");
  }

  /** Tells a spreadsheet's if(a, b, c) from a bracket that only starts a condition. */
  private boolean opensArguments() {
    int depth = 0;
    for (String token : tokens) {
      depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
      if (depth <= 0 || (depth == 1 && token.equals(","))) {
        return depth == 1;
      }
    }
    return false;
  }

  private Expression call(String name) {
    Operator function = FUNCTIONS.get(name);
    expect("(");
    if (!function.chooses()) {
      return Expression.of(function, enclosed(false));
    }
    Expression result = choice();
    expect(",");
    do {
      result = Expression.of(function, result, choice());
    } while (take(","));
    expect(")");
    return result;
  }

  private boolean nextIs(String token) {
    return token.equals(tokens.peek());
  }

  private boolean take(String token) {
    return nextIs(token) && tokens.poll() != null;
  }

  private void expect(String token) {
    if (!take(token)) {
      throw unexpected("'" + token + "'");
    }
  }

  private RuleError unexpected(String wanted) {
    String found = tokens.isEmpty() ? "the line ends" : "there is '" + tokens.peek() + "'";
    return new RuleError(line, found + " where " + wanted + " should come.");
  }
}
