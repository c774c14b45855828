package descent.lab;

import descent.core.Method;
import descent.rules.Digits;
import java.util.Locale;

/** One run of the grid. {@code batch} counts rows; {@code momentum} is 0 where there is none. */
public record Cell(Method method, int batch, double rate, double momentum) {
  /** Returns the paper's name for the optimizer, in lower case. */
  public String optimizer() {
    return method.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the name with the momentum, if any: "adam", "nesterov 0.9". */
  public String variant() {
    return momentum == 0 ? optimizer() : optimizer() + " " + Digits.exactly(momentum);
  }

  @Override
  public String toString() {
    return optimizer()
        + " batch "
        + batch
        + " rate "
        + Digits.exactly(rate)
        + " momentum "
        + Digits.exactly(momentum);
  }
}
