package descent.checks.support;

/** From 1 to 6 numbers, each from −4 to 4. It hands out only copies. */
public record Point(double[] entries) {
  @Override
  public double[] entries() {
    return entries.clone();
  }

  public int length() {
    return entries.length;
  }

  @Override
  public String toString() {
    return Numbers.show(entries);
  }
}
