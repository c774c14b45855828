package descent.core;

/** A matrix that takes part in a loss, with room for how fast that loss changes with each entry. */
public final class Tensor {
  /** {@code value[i][j]} is the entry in row i and column j. */
  public final double[][] value;

  /** It has the value's shape, and is 0 at first. Backward rules add to it. */
  public final double[][] gradient;

  /** Makes a matrix of zeros. */
  public Tensor(int rows, int columns) {
    this(new double[rows][columns]);
  }

  /** Shares these rows, of which there must be at least one, and does not copy them. */
  public Tensor(double[][] value) {
    this.value = value;
    this.gradient =
        new double[Require.atLeastOne("the number of rows", value.length)][value[0].length];
  }

  public int rows() {
    return value.length;
  }

  public int columns() {
    return value[0].length;
  }
}
