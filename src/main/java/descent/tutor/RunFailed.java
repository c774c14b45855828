package descent.tutor;

/** A student's code threw, or did not end, while a command was running it. */
public final class RunFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  RunFailed(String message) {
    super(message);
  }
}
