package descent.core;

/** The two losses that the paper describes. */
public enum Metric {
  MSE,
  MAE
}
