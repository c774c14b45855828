package descent.rules;

import java.math.BigDecimal;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that a setting may take. Either end may be infinite. */
public record Range(double low, boolean hasLow, double high, boolean hasHigh) {
  private static final Pattern INTERVAL = Pattern.compile("([\\[(])([^,]+),([^,]+)([\\])])");

  private static final Pattern ENDLESS = Pattern.compile("(?i)[-+]?(inf|infinity|∞)");

  /** Reads an interval such as "[0, 1)" or "(0, inf)". */
  public static Range parse(String text) {
    Matcher parts = INTERVAL.matcher(text.strip());
    if (!parts.matches()) {
      throw new RuleError(
          0, "'" + text + "' is no range. Write it like \"[0, 1)\" or \"(0, inf)\".");
    }
    double low = bound(parts.group(2));
    double high = bound(parts.group(3));
    if (!(low < high)) {
      throw new RuleError(0, "the range " + text + " must go from a lower bound to a higher one.");
    }
    return new Range(
        low,
        parts.group(1).equals("[") && Double.isFinite(low),
        high,
        parts.group(4).equals("]") && Double.isFinite(high));
  }

  private static double bound(String text) {
    String word = text.strip().replace('−', '-');
    if (ENDLESS.matcher(word).matches()) {
      return word.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    try {
      return new BigDecimal(word).doubleValue();
    } catch (NumberFormatException e) {
      throw new RuleError(0, "the bound '" + word + "' is neither a number nor inf.");
    }
  }

  public boolean contains(double value) {
    return (value > low || (hasLow && value == low))
        && (value < high || (hasHigh && value == high));
  }

  public boolean isWholeLine() {
    return Double.isInfinite(low) && Double.isInfinite(high);
  }

  public boolean isBounded() {
    return Double.isFinite(high - low);
  }

  /** Returns words such as "at least 0 and below 1". */
  public String describe() {
    StringJoiner words = new StringJoiner(" and ").setEmptyValue("any number");
    if (Double.isFinite(low)) {
      words.add((hasLow ? "at least " : "above ") + Digits.of(low));
    }
    if (Double.isFinite(high)) {
      words.add((hasHigh ? "at most " : "below ") + Digits.of(high));
    }
    return words.toString();
  }
}
