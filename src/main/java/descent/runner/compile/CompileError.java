package descent.runner.compile;

import java.util.List;

/** Source that does not compile. The message is the compiler's, at file and line. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Integer> offsets;

  private final boolean lacksItsClass;

  CompileError(String message, List<Integer> offsets) {
    this(message, offsets, false);
  }

  private CompileError(String message, List<Integer> offsets, boolean lacksItsClass) {
    super(message);
    this.offsets = offsets;
    this.lacksItsClass = lacksItsClass;
  }

  static CompileError withoutClass(String file, String packageName, String className) {
    String message = "%s must have both of these:\n    package %s;\n    public final class %s";
    return new CompileError(message.formatted(file, packageName, className), List.of(), true);
  }

  /** Says whether the file compiles, but not to the class that its path names. */
  public boolean lacksItsClass() {
    return lacksItsClass;
  }

  /** Returns where in the text each error is. */
  public List<Integer> offsets() {
    return offsets;
  }
}
