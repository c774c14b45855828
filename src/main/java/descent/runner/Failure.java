package descent.runner;

/**
 * A check that did not pass, or the reason why none could.
 *
 * @param output what the student's code printed meanwhile, cut to size
 */
public record Failure(String check, String message, String output) {
  public Failure(String check, String message) {
    this(check, message, "");
  }
}
