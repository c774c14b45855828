package descent.worker;

/** Ends a run whose verdict is no longer wanted. */
public final class Cancelled extends RuntimeException {
  private static final long serialVersionUID = 1;
}
