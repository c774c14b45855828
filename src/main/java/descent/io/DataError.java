package descent.io;

/** A file that cannot be used as it is. The message names the cause and the next step. */
public final class DataError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public DataError(String message) {
    super(message);
  }
}
