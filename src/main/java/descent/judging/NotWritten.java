package descent.judging;

/** What a check fails with when it comes to a method that is still the stub's. */
public final class NotWritten extends AssertionError {
  private static final long serialVersionUID = 1;

  /** {@code place} is empty, or such as " at Adam.java:12". */
  public NotWritten(String place) {
    super("Not written yet: replace the TODO" + place + ".");
  }

  /** Says whether this is one, or what an untouched stub throws. */
  public static boolean is(Throwable thrown) {
    return thrown instanceof NotWritten
        || (thrown instanceof UnsupportedOperationException
            && String.valueOf(thrown.getMessage()).startsWith("TODO"));
  }
}
