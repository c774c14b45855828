package descent.lab.report;

import descent.rules.Digits;
import org.apache.commons.lang3.StringUtils;

/** Writes the numbers of a report as people do. */
final class Amounts {
  private static final int DIGITS = 5;

  private Amounts() {}

  /** Gives five digits, or all the whole ones, in groups of three. */
  static String of(double value) {
    double size = Math.abs(value);
    if (size == 0 || size < 1e-4 || !(size < 1e15)) {
      return Digits.of(value + 0.0, DIGITS).replace("+", "");
    }
    int power = (int) Math.floor(Math.log10(size));
    return Digits.as("%,." + Math.max(0, DIGITS - 1 - power) + "f", value);
  }

  /** Takes a currency or percent sign, or "". */
  static String in(String unit, double value) {
    if (unit.isEmpty() || unit.equals("%")) {
      return of(value) + unit;
    }
    String gap = StringUtils.isAlpha(unit) ? " " : "";
    return (value < 0 ? "-" : "") + unit + gap + of(Math.abs(value));
  }

  /** Writes a share, such as R², in which a trace below 0 is 0. */
  static String share(double value) {
    return value > -100 ? Digits.as("%.4f", Math.rint(value * 1e4) / 1e4 + 0.0) : of(value);
  }

  static String count(double value) {
    return Double.isFinite(value) ? Digits.as("%,.0f", value) : "never";
  }
}
