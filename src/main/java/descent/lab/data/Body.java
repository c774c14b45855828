package descent.lab.data;

import descent.io.DataError;
import descent.io.Phrases;
import descent.io.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The text of the rows below a header. A missing value is empty, however the file writes it. */
final class Body {
  static final long MAX_CELLS = 10_000_000;

  private static final int MAX_ROWS = 1_000_000;

  /** A column's cells end to end, which takes a third of the memory of as many strings. */
  private static final class Packed {
    private final StringBuilder text = new StringBuilder();
    private int[] ends = new int[64];
    private int size;

    void add(String cell) {
      ends = ++size < ends.length ? ends : Arrays.copyOf(ends, 2 * size);
      ends[size] = text.append(cell).length();
    }

    String get(int row) {
      return text.substring(ends[row], ends[row + 1]);
    }
  }

  private final Layout layout;
  private final TableOptions options;
  private final Set<Integer> ignored;
  private final Map<Integer, Packed> columns = new TreeMap<>();
  private final List<Integer> rowNumbers = new ArrayList<>();
  private final List<Integer> tooWide = new ArrayList<>();
  private final List<Integer> skipped = new ArrayList<>();
  private final Set<Integer> unnamed = new TreeSet<>();
  private int number;

  Body(Layout layout, TableOptions options, Set<Integer> ignored, FileNotes remarks)
      throws IOException {
    this.layout = layout;
    this.options = options;
    this.ignored = ignored;
    IntStream.range(0, layout.names().size())
        .filter(
            j -> j == layout.target() || !(ignored.contains(j) || layout.names().get(j).isEmpty()))
        .forEach(j -> columns.put(j, new Packed()));
    layout.file().forEach(this::take);
    if (!tooWide.isEmpty()) {
      remarks.problem(
          "Row %d has more cells than the header's %d%s. Look for a stray separator, or add --skip-rows %1$d.",
          tooWide.get(0),
          layout.names().size(),
          tooWide.size() == 1 ? "" : ", as have " + (tooWide.size() - 1) + " more");
    }
    for (int column : unnamed) {
      // R and pandas write their row labels there.
      if (column == 0) {
        remarks.note("Left out the first column, which has no name, as row labels.");
      } else {
        remarks.problem(
            "There are values in column %d, which has no name. Name it, or add --ignore ''",
            column + 1);
      }
    }
    if (!skipped.isEmpty()) {
      remarks.note("Skipped row%s %s.", skipped.size() == 1 ? "" : "s", FileNotes.listed(skipped));
    }
  }

  /** Returns the positions of the columns that are held. */
  Set<Integer> columns() {
    return columns.keySet();
  }

  int rows() {
    return rowNumbers.size();
  }

  /** Returns the number that a spreadsheet gives this row. */
  int numberOf(int row) {
    return rowNumbers.get(row);
  }

  String cell(int row, int column) {
    return columns.get(column).get(row);
  }

  List<String> cells(int column, int[] rows) {
    return Arrays.stream(rows).mapToObj(columns.get(column)::get).toList();
  }

  /** The cells that only one convention can read decide. "1,234" and "1.234" cannot. */
  DecimalMark decimalMark(FileNotes remarks) {
    int forPoint = 0;
    String doubt = null;
    for (int row = 0; row < rows() && Math.abs(forPoint) < 100; row++) {
      for (int column : columns()) {
        String cell = cell(row, column);
        double point = Cells.number(cell, DecimalMark.POINT);
        double comma = Cells.number(cell, DecimalMark.COMMA);
        forPoint += Boolean.compare(Double.isNaN(comma), Double.isNaN(point));
        if (doubt == null
            && Math.abs(point - comma) > 0
            && (layout.file().separator() != ',' || cell.contains(","))) {
          doubt = "In row " + numberOf(row) + ", " + Phrases.quoted(cell);
        }
      }
    }
    if (forPoint == 0 && doubt != null) {
      remarks.problem(
          "%s could be a fraction or a number of thousands. Say which mark is decimal: --decimal point, or --decimal comma.",
          doubt);
    }
    return forPoint < 0 ? DecimalMark.COMMA : DecimalMark.POINT;
  }

  private void take(List<String> row) {
    if (++number <= layout.rowsAbove() || Rows.isBlank(row)) {
      return;
    }
    if (rows() >= MAX_ROWS || (rows() + 1L) * columns.size() > MAX_CELLS) {
      throw new DataError(
          "The table is past the limit of a million rows or ten million cells. Use a sample.");
    }
    boolean repeatsHeader = row.equals(layout.names()) && !Cells.isNumber(options.target());
    if (repeatsHeader || options.skippedRows().contains(number)) {
      skipped.add(number);
    } else if (Rows.overflows(row, layout.names())) {
      tooWide.add(number);
    } else {
      keep(row);
    }
  }

  private void keep(List<String> row) {
    rowNumbers.add(number);
    for (int j = 0; j < layout.names().size(); j++) {
      String cell = Rows.cell(row, j);
      if (columns.containsKey(j)) {
        boolean missing =
            Cells.isMissing(cell) || options.missing().stream().anyMatch(cell::equalsIgnoreCase);
        columns.get(j).add(missing ? "" : cell);
      } else if (!cell.isEmpty() && !ignored.contains(j)) {
        unnamed.add(j);
      }
    }
  }
}
