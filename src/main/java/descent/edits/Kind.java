package descent.edits;

/** The kinds of edit, each with words that describe it without giving it away. */
public enum Kind {
  OPERATOR("uses another operator"),
  CONDITION("alters a condition"),
  OFF_BY_ONE("moves a count, an index or a bound by one"),
  NUMBER("uses another number"),
  NAME("uses another variable or value"),
  SIGN("turns a sign round"),
  SURPLUS("takes out part of an expression"),
  FUNCTION("applies a function to a value, such as a root or a square"),
  FACTOR("multiplies or divides by something more"),
  TERM("adds or subtracts something more"),
  BRACKETS("groups an expression differently"),
  SWAP("swaps two things"),
  METHOD("calls another method"),
  COPY("alters whether two names share one array"),
  RESULT("keeps a result that is now thrown away"),
  TYPE("does the arithmetic in another type"),
  LIFETIME("alters how long a variable keeps its value, or who shares it"),
  DELETION("takes out a statement"),
  MOVE("moves a statement"),
  LOOP("alters the order or the extent of a loop"),
  UPDATE("adds a statement that brings a variable up to date"),
  GUARD("treats a special case apart"),
  SYNTAX("is to the Java, and not to the arithmetic");

  private final String description;

  Kind(String description) {
    this.description = description;
  }

  /** Says whether such an edit can turn one formula into another. */
  public boolean altersAFormula() {
    return switch (this) {
      case OPERATOR, NUMBER, SURPLUS, FUNCTION, FACTOR, TERM, BRACKETS, METHOD, GUARD -> true;
      default -> false;
    };
  }

  /** Completes "The change …". */
  public String description() {
    return description;
  }
}
