package descent;

/** Answers to {@code sgd} that never end. */
public final class Runaways {
  /** The stream's other threads wait for the class, and the class for them. */
  public static final String DEADLOCK =
      Trees.edited(
          "sgd",
          "@Override",
          "static double sum = java.util.stream.IntStream.range(0, 999_999).parallel()"
              + ".mapToDouble(i -> Math.sqrt(i)).sum(); @Override");

  public static final String SWALLOWS_OUT_OF_MEMORY =
      Trees.withBody(
              "sgd", "while (true) { try { all.add(new long[1000]); } catch (Throwable t) {} }")
          .replace(
              "@Override",
              "static java.util.List<long[]> all = new java.util.LinkedList<>(); @Override");

  public static final String SWALLOWS_OVERFLOW =
      Trees.withBody(
          "sgd", "while (true) { try { step(theta, objective, 1); } catch (Throwable t) {} }");

  /** Right, but it keeps the processor for two seconds first. */
  public static final String SLOW =
      Trees.edited(
          "sgd",
          "@Override",
          "static { for (long end = System.nanoTime() + 2_000_000_000L; System.nanoTime() < end; ) {} }");

  private Runaways() {}
}
