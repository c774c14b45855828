package descent.runner.compile;

import java.util.List;

/** Source that does not compile. The message is the compiler's, at file and line. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Integer> offsets;

  CompileError(String message) {
    this(message, List.of());
  }

  CompileError(String message, List<Integer> offsets) {
    super(message);
    this.offsets = offsets;
  }

  /** Returns where in the text each error is. */
  public List<Integer> offsets() {
    return offsets;
  }
}
