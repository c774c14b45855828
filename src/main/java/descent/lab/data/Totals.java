package descent.lab.data;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the rows that sum up others, which would be the largest outliers in the data. */
final class Totals {
  private static final Pattern TOTAL =
      Pattern.compile("(?i)(.*\\W)?((sub)?totals?|sum|summe|gesamt)(\\W.*)?");
  private static final Pattern AVERAGE = Pattern.compile("(?i)(.*\\W)?(averages?|avg|means?)\\W*");

  /** A total may be rounded, or be the sum of numbers that were. */
  private static final double TOLERANCE = 0.005;

  private static final int FOOT_ROWS = 4;

  private final Body body;
  private final DecimalMark mark;
  private final int target;
  private final double[] values;
  private final List<Integer> found = new ArrayList<>();

  private Totals(Body body, int target, DecimalMark mark) {
    this.body = body;
    this.mark = mark;
    this.target = target;
    this.values = numbers(target);
  }

  static List<Integer> in(Body body, int target, DecimalMark mark) {
    return new Totals(body, target, mark).find();
  }

  private List<Integer> find() {
    double group = 0;
    int members = 0;
    for (int row = 0; row < values.length; row++) {
      boolean subtotal = members > 1 && isNear(values[row], group) && hasLabel(row, TOTAL);
      boolean atEdge = row == 0 || row >= values.length - FOOT_ROWS;
      if (subtotal || (atEdge && !body.cell(row, target).isEmpty() && sumsUp(row))) {
        found.add(row);
        group = 0;
        members = 0;
      } else {
        group += values[row];
        members++;
      }
    }
    return found;
  }

  private boolean sumsUp(int row) {
    DoubleSummaryStatistics others = others(values, row);
    if (isAloneATotal(row)
        || (isNear(values[row], others.getAverage()) && hasLabel(row, AVERAGE))) {
      return true;
    }
    // With no label, one sum could be chance, unless it dwarfs every other value.
    return others.getCount() >= 5
        && isNear(values[row], others.getSum())
        && (hasLabel(row, TOTAL)
            || Math.abs(values[row]) > 2.5 * Math.max(others.getMax(), -others.getMin())
            || body.columns().stream()
                .filter(column -> column != target)
                .map(this::numbers)
                .anyMatch(
                    column ->
                        Math.abs(column[row]) > 1
                            && isNear(column[row], others(column, row).getSum())));
  }

  /** Takes the rows below the first, or those above any other. */
  private DoubleSummaryStatistics others(double[] column, int row) {
    int end = row > 0 ? row : column.length;
    IntPredicate isData =
        i -> !found.contains(i) && (row > 0 || i < end - FOOT_ROWS || !hasLabel(i, TOTAL));
    return IntStream.range(row > 0 ? 0 : 1, end)
        .filter(isData)
        .mapToDouble(i -> column[i])
        .summaryStatistics();
  }

  /** "Total" may also be a category, or begin a name, such as Total Recall. */
  private boolean isAloneATotal(int row) {
    return body.columns().stream()
        .filter(column -> body.cell(row, column).matches("(?i)(grand )?totals?:?"))
        .anyMatch(
            column ->
                IntStream.range(0, values.length)
                        .filter(i -> body.cell(i, column).equals(body.cell(row, column)))
                        .count()
                    == 1);
  }

  private boolean hasLabel(int row, Pattern label) {
    return body.columns().stream()
        .anyMatch(column -> label.matcher(body.cell(row, column)).matches());
  }

  /** What is no number adds nothing to a sum. */
  private double[] numbers(int column) {
    return IntStream.range(0, body.rows())
        .mapToDouble(row -> Cells.number(body.cell(row, column), mark))
        .map(value -> Double.isNaN(value) ? 0 : value)
        .toArray();
  }

  private static boolean isNear(double value, double expected) {
    return Math.abs(value - expected) < TOLERANCE * Math.abs(expected);
  }
}
