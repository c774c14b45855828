package descent.rules;

/** What a rule can do with numbers. A comparison gives 1 or 0. */
public enum Operator {
  ADD("+"),
  SUBTRACT("−"),
  MULTIPLY("·"),
  DIVIDE("/"),
  POWER("^"),
  NEGATE("−"),
  SQRT("√"),
  ABS("abs"),
  SIGN("sign"),
  EXP("exp"),
  LOG("log"),
  MAX("max"),
  MIN("min"),
  LESS("<"),
  AT_MOST("≤"),
  GREATER(">"),
  AT_LEAST("≥"),
  EQUAL("=="),
  UNEQUAL("≠"),
  /** Its operands are the condition, the value if it holds, and the value if not. */
  IF("if"),
  /** The one operator that reads all the parameters at once. {@link Run} applies it. */
  GRADIENT("∇J");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }

  public boolean compares() {
    return compareTo(LESS) >= 0 && compareTo(UNEQUAL) <= 0;
  }

  /** Says whether the result is one of its last two operands. */
  public boolean chooses() {
    return this == MAX || this == MIN || this == IF;
  }

  /** Operands that the operator does not have are ignored. */
  public double apply(double a, double b, double c) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case POWER -> Math.pow(a, b);
      case NEGATE -> -a;
      case SQRT -> Math.sqrt(a);
      case ABS -> Math.abs(a);
      case SIGN -> Math.signum(a);
      case EXP -> Math.exp(a);
      case LOG -> Math.log(a);
      case MAX -> Math.max(a, b);
      case MIN -> Math.min(a, b);
      case LESS -> truth(a < b);
      case AT_MOST -> truth(a <= b);
      case GREATER -> truth(a > b);
      case AT_LEAST -> truth(a >= b);
      case EQUAL -> truth(a == b);
      case UNEQUAL -> truth(a != b);
      case IF -> a != 0 ? b : c;
      case GRADIENT -> Double.NaN;
    };
  }

  private static double truth(boolean holds) {
    return holds ? 1 : 0;
  }
}
