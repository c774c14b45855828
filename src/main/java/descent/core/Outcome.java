package descent.core;

/** Why a training run ended, and how many steps it took, the last one included. */
public record Outcome(Reason reason, int steps) {
  /** The three ways in which a run ends. */
  public enum Reason {
    OUT_OF_STEPS,
    CONVERGED,
    DIVERGED
  }
}
