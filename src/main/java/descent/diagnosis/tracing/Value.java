package descent.diagnosis.tracing;

import descent.rules.Operator;
import java.util.List;

/** A double that a student's code met, and where it came from. Two values are never equal. */
public final class Value {
  /** Where a value can come from. */
  public enum Origin {
    LITERAL,
    /** An int that was turned into a double, such as a count of steps or rows. */
    COUNT,
    /** Handed to the code, or left from an earlier step. */
    INPUT,
    OPERATION,
    /** A function that rules do not have. */
    FUNCTION,
    /** Computed where the tape cannot see, as inside Commons Math. */
    UNKNOWN
  }

  private final double number;
  private final Origin origin;
  private final String name;
  private final Operator operator;
  private final List<Value> operands;
  private final int line;

  Value(
      double number,
      Origin origin,
      String name,
      Operator operator,
      List<Value> operands,
      int line) {
    this.number = number;
    this.origin = origin;
    this.name = name;
    this.operator = operator;
    this.operands = operands;
    this.line = line;
  }

  public double number() {
    return number;
  }

  public Origin origin() {
    return origin;
  }

  /** Returns an input's or a function's name. */
  public String name() {
    return name;
  }

  /** Returns null unless this is an operation. */
  public Operator operator() {
    return operator;
  }

  public List<Value> operands() {
    return operands;
  }

  /** Returns the line of the student's file that computed it. */
  public int line() {
    return line;
  }

  /** Says whether it is a product with a factor that came out as exactly 1, and so hides it. */
  public boolean isHollow() {
    return (operator == Operator.MULTIPLY || operator == Operator.DIVIDE)
        && operands.stream()
            .anyMatch(factor -> factor.number == 1 && factor.origin == Origin.OPERATION);
  }

  /** Says whether it is an int, or a double that is used as one. */
  public boolean isCount() {
    return origin == Origin.COUNT
        || (operator == Operator.ADD
            && number == Math.rint(number)
            && operands.get(0).origin == Origin.COUNT);
  }

  /** Says whether its number may be that of something else only on these inputs: |g| may be g. */
  public boolean isBorrowed() {
    return operator != null
        && (operator.chooses() || operator == Operator.ABS || operator == Operator.SIGN);
  }
}
