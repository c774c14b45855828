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

  /** It holds its own lock, and waits for threads that want it. */
  public static final String LOCKS_ITSELF =
      Trees.withBody(
          "sgd",
          "synchronized (this) { java.util.stream.IntStream.range(0, 9_999_999).parallel()"
              + ".forEach(i -> { synchronized (this) { theta[0] += 0; } }); }");

  /** The lock is inside a library's method, and the wait begins only after some spinning. */
  public static final String LOCKS_A_MAP =
      Trees.withBody(
          "sgd",
          """
          for (long end = System.nanoTime() + 1_000_000_000L; System.nanoTime() < end; ) {}
          var cache = new java.util.Hashtable<Integer, Long>();
          cache.computeIfAbsent(0, key -> java.util.stream.IntStream.range(0, 9_999_999).parallel()
              .filter(i -> cache.containsKey(i)).count());""");

  /**
   * No one check reaches its limit. It counts only time in which it ran, so load changes nothing.
   */
  public static final String SLOW_IN_EVERY_CHECK =
      Trees.edited(
          "sgd",
          "double[] g =",
          """
          for (long left = 4_000_000, last = System.nanoTime(), now; left > 0; last = now) {
            now = System.nanoTime();
            left -= Math.min(now - last, 50_000);
          }
          double[] g =""");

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
