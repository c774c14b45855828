package descent.core;

/** The optimizers in the race. */
public enum Racer {
  SGD,
  MOMENTUM,
  ADAM,
  MUON,
  LBFGS
}
