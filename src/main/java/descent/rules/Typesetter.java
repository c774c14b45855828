package descent.rules;

import java.util.Map;

/** Writes expressions with no more brackets than they need. {@link Notation} reads TEXT back. */
enum Typesetter {
  TEXT,
  LATEX;

  private static final int CHOICE = 0;
  private static final int SUM = 2;
  private static final int QUOTIENT = 3;
  private static final int PRODUCT = 4;
  private static final int ROOT = 5;
  private static final int POWER = 6;
  private static final int ATOM = 7;

  String set(Expression expression) {
    if (expression instanceof Expression.Constant constant) {
      String digits = Digits.of(Math.abs(constant.value()), 15);
      return constant.value() < 0 ? sign(Operator.NEGATE) + digits : digits;
    } else if (expression instanceof Expression.Name name) {
      return this == TEXT ? name.symbol() : Symbols.latex(name.symbol());
    }
    Operator operator = ((Expression.Operation) expression).operator();
    Expression a = expression.operands().get(0);
    Expression b = expression.operands().get(expression.operands().size() - 1);
    return switch (operator) {
      case ADD, SUBTRACT -> at(SUM, a) + " " + sign(operator) + " " + afterSign(b);
      case MULTIPLY -> product(a, b);
      case DIVIDE -> quotient(a, b);
      case POWER -> power(a, b);
      case NEGATE -> sign(operator) + at(PRODUCT, a);
      case SQRT -> this == TEXT ? "√" + at(ATOM, a) : "\\sqrt{" + set(a) + "}";
      case ABS -> this == TEXT ? "|" + set(a) + "|" : "\\lvert " + set(a) + " \\rvert";
      case GRADIENT -> (this == TEXT ? "∇J(" : "\\nabla J(") + set(a) + ")";
      case MAX, MIN -> word(operator.symbol()) + "(" + set(a) + ", " + set(b) + ")";
      case SIGN, EXP, LOG -> word(operator.symbol()) + "(" + set(a) + ")";
      case IF ->
          String.join(
              this == TEXT ? " " : "\\ ",
              word("if"),
              set(a),
              word("then"),
              at(SUM, expression.operands().get(1)),
              word("else"),
              set(b));
      default -> at(SUM, a) + " " + operator.symbol() + " " + at(SUM, b);
    };
  }

  private String product(Expression a, Expression b) {
    // −ab is the same however it is read.
    String left = a.is(Operator.NEGATE) || a.is(Operator.MULTIPLY) ? set(a) : at(PRODUCT, a);
    String right = at(PRODUCT, b);
    if (this == LATEX) {
      return left + (Character.isDigit(right.charAt(0)) ? " \\cdot " : " ") + right;
    }
    boolean latin = left.matches(".*[a-zA-Z]");
    boolean runsTogether =
        right.matches("[\\d|].*|[a-zA-Z][\\w].*")
            || left.matches(".*([a-zA-Z]\\w+|√[^()]*|\\^[^()]*|\\|)")
            || (latin && right.matches("[a-zA-Z].*"))
            || (left.matches(".*\\d") && right.matches("[eE].*"));
    return left + (runsTogether ? "·" : latin && right.startsWith("√") ? " " : "") + right;
  }

  private String quotient(Expression a, Expression b) {
    if (this == LATEX) {
      return "\\frac{" + set(a) + "}{" + set(b) + "}";
    }
    String above = a.is(Operator.NEGATE) ? set(a) : at(QUOTIENT, a);
    return above + (a.operands().isEmpty() && b.operands().isEmpty() ? "/" : " / ") + at(ROOT, b);
  }

  private String power(Expression base, Expression exponent) {
    String raised = set(exponent);
    if (this == LATEX) {
      return at(ATOM, base) + "^" + (raised.length() == 1 ? raised : "{" + raised + "}");
    }
    return at(ATOM, base)
        + Map.of("2", "²", "3", "³", "t", "ᵗ")
            .getOrDefault(raised, "^" + at(ATOM, exponent, raised));
  }

  private String afterSign(Expression operand) {
    String text = at(QUOTIENT, operand);
    return text.startsWith(sign(Operator.NEGATE)) ? "(" + text + ")" : text;
  }

  private String sign(Operator operator) {
    return this == TEXT ? operator.symbol() : operator.symbol().replace('−', '-');
  }

  private String word(String word) {
    return this == TEXT ? word : "\\mathrm{" + word + "}";
  }

  /** Brackets an operand that binds more loosely than its place needs. */
  private String at(int needed, Expression operand) {
    return at(needed, operand, set(operand));
  }

  private String at(int needed, Expression operand, String text) {
    boolean signed = needed > QUOTIENT && text.startsWith(sign(Operator.NEGATE));
    return binding(operand) < needed || signed ? "(" + text + ")" : text;
  }

  private int binding(Expression expression) {
    if (!(expression instanceof Expression.Operation operation)) {
      return ATOM;
    }
    return switch (operation.operator()) {
      case IF -> CHOICE;
      case ADD, SUBTRACT -> SUM;
      case DIVIDE -> this == TEXT ? QUOTIENT : POWER;
      case NEGATE -> QUOTIENT;
      case MULTIPLY -> PRODUCT;
      case SQRT -> ROOT;
      case POWER -> POWER;
      default -> operation.operator().compares() ? CHOICE + 1 : ATOM;
    };
  }
}
