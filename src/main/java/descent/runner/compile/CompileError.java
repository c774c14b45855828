package descent.runner.compile;

/** Source that does not compile. The message is the compiler's, at file and line. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1;

  CompileError(String message) {
    super(message);
  }
}
