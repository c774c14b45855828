package descent.io;

/** A mistake in what the user asked for. The message names the cause and the next step. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    // No stack trace, which Maven would print.
    super(message, null, true, false);
  }
}
