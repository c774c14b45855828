package descent.core;

/** How badly the linear model θ fits some rows. */
public interface Loss {
  /** Returns the loss of θ over all rows of {@code data}. */
  double value(double[] theta, Dataset data);

  /** Returns the gradient of that loss in a new array. */
  double[] gradient(double[] theta, Dataset data);

  /** Fixes the rows, which leaves a function of θ alone for an optimizer to descend. */
  default Objective on(Dataset data) {
    return new Objective() {
      @Override
      public double value(double[] theta) {
        return Loss.this.value(theta, data);
      }

      @Override
      public double[] gradient(double[] theta) {
        return Loss.this.gradient(theta, data);
      }
    };
  }
}
