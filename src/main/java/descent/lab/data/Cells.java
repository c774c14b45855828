package descent.lab.data;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What the text of one cell can be. */
final class Cells {
  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "#na", "<na>", "nan", "null", "?");

  private static final String UNIT = "[A-Z]{0,2}\\p{Sc}|USD|EUR|GBP|CHF|JPY|INR|%";
  private static final String GAP = "[ \u00a0\u202f]*";
  private static final Pattern WITH_UNIT = Pattern.compile(GAP + "(" + UNIT + ")" + GAP);

  private static final String MONTH =
      "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\.?";
  private static final String TIME =
      "\\d{1,2}:\\d\\d(:\\d\\d([.,]\\d+)?)? ?([ap]m)? ?(z|utc|[-+][\\d:]+)?";
  private static final String DAY =
      String.join(
          "|",
          "\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}",
          "(19|20)\\d\\d[-/]\\d\\d|\\d\\d?/(19|20)\\d\\d",
          "\\d{8}t\\d{6}z?",
          "(\\p{L}+, )?(\\d{1,2}\\.?[- ])?" + MONTH + "[- ](\\d{1,2},? )?\\d{1,4}",
          "\\d{1,2}[- ]" + MONTH);
  private static final Pattern DATE =
      Pattern.compile("(?i)(" + DAY + ")([t, ]+" + TIME + ")?|" + TIME);

  private Cells() {}

  static boolean isMissing(String cell) {
    return cell.length() <= 4 && MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  static boolean isDate(String cell) {
    return DATE.matcher(cell).matches();
  }

  /** Says whether the cell is a number under either decimal mark. */
  static boolean isNumber(String cell) {
    return !Double.isNaN(number(cell, DecimalMark.POINT))
        || !Double.isNaN(number(cell, DecimalMark.COMMA));
  }

  /** Returns the number without its currency or percent sign, or NaN. */
  static double number(String cell, DecimalMark mark) {
    if (isBare(cell)) {
      return mark.read(cell);
    }
    String digits = WITH_UNIT.matcher(cell).replaceFirst("");
    // Accountants put a negative amount in brackets.
    return digits.startsWith("(") && digits.endsWith(")")
        ? -mark.read(digits.substring(1, digits.length() - 1))
        : mark.read(digits);
  }

  /** Returns a number's currency or percent sign, or "". */
  static String unit(String number) {
    if (isBare(number)) {
      return "";
    }
    Matcher unit = WITH_UNIT.matcher(number);
    return unit.find() ? unit.group(1) : "";
  }

  /** Most cells are, and need no search for a unit. */
  private static boolean isBare(String cell) {
    return StringUtils.containsOnly(cell, "0123456789.,-+eE");
  }
}
