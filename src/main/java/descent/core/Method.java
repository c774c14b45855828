package descent.core;

/** The seven optimizers that the paper compares. */
public enum Method {
  SGD,
  MOMENTUM,
  NESTEROV,
  ADAGRAD,
  RMSPROP,
  ADADELTA,
  ADAM
}
