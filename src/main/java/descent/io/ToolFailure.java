package descent.io;

/** Something that went wrong in the tool or its machine. It says nothing of a student's code. */
public final class ToolFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ToolFailure(String message) {
    super(message);
  }
}
