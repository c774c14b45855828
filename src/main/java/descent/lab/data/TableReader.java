package descent.lab.data;

import descent.core.Dataset;
import descent.io.DataError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns the rows below a header into numbers. It refuses any that it cannot, and drops none. */
final class TableReader {
  static final int MAX_ROWS = 1_000_000;

  private static final int MAX_COLUMNS = 200;
  private static final long MAX_CELLS = 10_000_000;

  /** Beyond this, a squared error would pass for divergence. */
  private static final double MAX_SIZE = 1e18;

  private final Layout layout;
  private final List<Integer> columns;
  private final boolean ignoresUnnamed;
  private final DecimalMark mark;
  private final List<double[]> x = new ArrayList<>();
  private final DoubleStream.Builder y = DoubleStream.builder();
  private int number;

  TableReader(Layout layout, List<String> ignored, DecimalMark mark) {
    this.layout = layout;
    this.columns = columnsUsed(layout, ignored);
    this.ignoresUnnamed = ignored.contains("");
    this.mark = mark;
  }

  /** Returns the features' positions, and then the target's. */
  static List<Integer> columnsUsed(Layout layout, List<String> ignored) {
    List<String> names = layout.names();
    List<Integer> used =
        new ArrayList<>(
            IntStream.range(0, names.size()).filter(i -> !names.get(i).isEmpty()).boxed().toList());
    for (String name : ignored) {
      int column = Layout.columnOf(names, name);
      if (column < 0 && !name.isEmpty()) {
        throw new DataError("There is no column '" + name + "' to ignore. Check its spelling.");
      }
      used.remove(Integer.valueOf(column));
    }
    used.remove(Integer.valueOf(layout.target()));
    if (used.isEmpty() || used.size() > MAX_COLUMNS) {
      throw new DataError(
          "There are " + used.size() + " features beside the target. Use from 1 to 200.");
    }
    used.add(layout.target());
    return used;
  }

  /** Takes the file's next row, and always wants another. */
  boolean take(List<String> row) {
    number++;
    if (number <= layout.headerRow() || row.stream().allMatch(String::isEmpty)) {
      return true;
    }
    if (x.size() >= MAX_ROWS || (x.size() + 1L) * columns.size() > MAX_CELLS) {
      throw new DataError(
          "The table is past the limit of a million rows or ten million numbers. Use a sample.");
    }
    refuseStrayCells(row);
    double[] values = columns.stream().mapToDouble(column -> read(row, column)).toArray();
    y.add(values[values.length - 1]);
    values[values.length - 1] = 1;
    x.add(values);
    return true;
  }

  int rows() {
    return x.size();
  }

  Table table() {
    List<String> names = columns.stream().map(layout.names()::get).toList();
    Dataset data = Dataset.of(x.toArray(double[][]::new), y.build().toArray());
    return new Table(names.subList(0, names.size() - 1), names.get(names.size() - 1), data);
  }

  private void refuseStrayCells(List<String> row) {
    for (int column = 0; column < row.size(); column++) {
      if (row.get(column).isEmpty()) {
        continue;
      }
      if (column >= layout.names().size()) {
        throw new DataError(
            "Row %d has more cells than the header's %d. Look for a stray separator."
                .formatted(number, layout.names().size()));
      }
      if (layout.names().get(column).isEmpty() && !ignoresUnnamed) {
        throw new DataError(
            "Row %d has a value in column %d, which has no name. Name it, or add --ignore ''"
                .formatted(number, column + 1));
      }
    }
  }

  private double read(List<String> row, int column) {
    String cell = column < row.size() ? row.get(column) : "";
    double value = mark.read(cell);
    if (Math.abs(value) <= MAX_SIZE) {
      return value;
    }
    String name = layout.names().get(column);
    String place = "Row " + number + ", column '" + name + "'";
    String shown = ": '" + StringUtils.abbreviate(cell, 40).replaceAll("\\R", " ") + "'";
    if (cell.isEmpty()) {
      throw new DataError(place + " is empty. Fill it in, or delete the row.");
    }
    if (!Double.isNaN(value)) {
      throw new DataError(place + shown + " is past the limit of 1e18. Rescale the column.");
    }
    if (Stream.of(DecimalMark.values()).anyMatch(other -> !Double.isNaN(other.read(cell)))) {
      throw new DataError(
          place
              + shown
              + " does not have the decimal "
              + mark.name().toLowerCase(Locale.ROOT)
              + " of the others. Use one mark throughout.");
    }
    String remedy =
        column == layout.target() ? "." : ", or leave the column out with --ignore '" + name + "'";
    throw new DataError(place + shown + " is not a number. Correct it" + remedy);
  }
}
