package descent.lab.data;

import java.util.regex.Pattern;

/** What parts a number's fraction from its whole. The other mark may group its thousands. */
public enum DecimalMark {
  POINT("\\.", ","),
  COMMA(",", "\\.");

  private final String grouping;
  private final Pattern plain;
  private final Pattern grouped;

  DecimalMark(String mark, String other) {
    grouping = "[" + other + " \u00a0\u202f']";
    plain = Pattern.compile("[-+]?(\\d+(" + mark + "\\d*)?|" + mark + "\\d+)([eE][-+]?\\d+)?");
    grouped = Pattern.compile("[-+]?[1-9]\\d{0,2}(" + grouping + "\\d{3})+(" + mark + "\\d*)?");
  }

  /** Returns the number that a cell is under this convention, or NaN. */
  double read(String cell) {
    if (plain.matcher(cell).matches()) {
      return Double.parseDouble(cell.replace(',', '.'));
    }
    return grouped.matcher(cell).matches()
        ? Double.parseDouble(cell.replaceAll(grouping, "").replace(',', '.'))
        : Double.NaN;
  }
}
