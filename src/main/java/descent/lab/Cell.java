package descent.lab;

import descent.core.Method;
import java.math.BigDecimal;
import java.util.Locale;

/** One run of the grid. {@code batch} counts rows; {@code momentum} is 0 where there is none. */
public record Cell(Method method, int batch, double rate, double momentum) {
  /** Returns the paper's name for the optimizer, in lower case. */
  public String optimizer() {
    return method.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the name with the momentum, if any: "adam", "nesterov 0.9". */
  public String variant() {
    return momentum == 0 ? optimizer() : optimizer() + " " + plain(momentum);
  }

  /** Writes a setting as people do: "1" and "0.0001", not "1.0" and "1.0E-4". */
  public static String plain(double setting) {
    return BigDecimal.valueOf(setting).stripTrailingZeros().toPlainString();
  }

  @Override
  public String toString() {
    return optimizer()
        + " batch "
        + batch
        + " rate "
        + plain(rate)
        + " momentum "
        + plain(momentum);
  }
}
