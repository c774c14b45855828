package descent.rules;

/** A rule or a range that cannot be read. */
public final class RuleError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  RuleError(int line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the line of the rule's text, counted from 0. */
  public int line() {
    return line;
  }
}
