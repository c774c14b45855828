package descent.judging;

/** What one run of a suite may use: calls of the code under test, and steps of its own. */
public record Allowance(long calls, long steps) {
  static final Allowance NONE = new Allowance(Long.MAX_VALUE, Long.MAX_VALUE);

  /** Every version gets the same, as a suite could otherwise tell them apart by it. */
  static Allowance wellAbove(SuiteRun usual) {
    return new Allowance(100_000 + 3 * usual.calls(), 10_000_000 + 3 * usual.steps());
  }
}
