package descent.lab.data;

import descent.io.DataError;
import descent.io.Rows;
import descent.io.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Where a file's table begins. The target's name marks the header, which sets it apart from any
 * title above, and shows which separator is in use.
 *
 * @param rowsAbove the header, and any title
 * @param target -1 in a file that is refused for lack of a header
 */
record Layout(Rows file, int rowsAbove, List<String> names, int target) {
  /** The first rows of a file. */
  private record Top(List<List<String>> rows) {
    /** A header that names the target counts for most, and two or more columns for something. */
    long likeness(TableOptions options) {
      int header = header(options);
      if (header >= 0) {
        return filled(rows.get(header)).size();
      }
      return width() > 1 ? 1 : 0;
    }

    /** Returns the widest row that names the target, as a title may name it too, or else −1. */
    int header(TableOptions options) {
      int found = -1;
      for (int i = 0; i < rows.size() && !Boolean.FALSE.equals(options.header()); i++) {
        if (filled(rows.get(i)).size() > (found < 0 ? 1 : filled(rows.get(found)).size())
            && rows.get(i).stream().anyMatch(options.target().strip()::equalsIgnoreCase)
            && (options.header() != null || (isHeader(i) && !isBelowData(i)))) {
          found = i;
        }
      }
      return found;
    }

    /** Numbers further down may count up by chance. */
    boolean isBelowData(int row) {
      return isNumeric(rows.get(row)) && !hasWordsOverNumbers(row) && row > firstOfTable();
    }

    /** Returns the commonest number of cells, up to a row's last value. */
    int width() {
      double[] widths = rows.stream().mapToDouble(Layout::width).filter(w -> w > 0).toArray();
      return widths.length == 0 ? 0 : (int) StatUtils.max(StatUtils.mode(widths));
    }

    /** Returns the first row that is no title. */
    int firstOfTable() {
      int width = width();
      return IntStream.range(0, rows.size())
          .filter(
              i ->
                  Layout.width(rows.get(i)) >= width
                      || (isNumeric(rows.get(i)) && filled(rows.get(i)).size() > 1))
          .findFirst()
          .orElseThrow();
    }

    /** A row of data has no word above a column of numbers. */
    boolean hasWordsOverNumbers(int row) {
      List<String> names = rows.get(row);
      List<List<String>> below = rows.subList(row + 1, rows.size());
      return IntStream.range(0, names.size())
          .filter(j -> !Cells.isNumber(names.get(j)) && !Cells.isMissing(names.get(j)))
          .anyMatch(j -> isNumeric(below.stream().map(r -> Rows.cell(r, j)).toList()));
    }

    boolean isHeader(int row) {
      List<String> numbers = rows.get(row).stream().filter(Cells::isNumber).toList();
      return numbers.isEmpty() || countsUp(numbers) || hasWordsOverNumbers(row);
    }
  }

  static Layout find(Path path, TableOptions options, FileNotes remarks) throws IOException {
    Rows file = Rows.open(path, Rows.EXPORTED, rows -> new Top(rows).likeness(options));
    Top top = new Top(file.top());
    int header = top.header(options);
    if (header >= 0) {
      if (options.header() == null && Cells.isNumber(options.target())) {
        remarks.note("Took row %d for the names. If it is data, add --no-header.", header + 1);
      }
      List<String> names = top.rows().get(header);
      return new Layout(file, header + 1, names, columnOf(names, options.target()));
    }
    if (top.width() < 2) {
      throw new DataError(
          "No header with two or more columns was found. Save the table as CSV, with a row of names on top.");
    }
    int first = top.firstOfTable();
    if (options.header() == null ? top.isHeader(first) : options.header()) {
      throw noColumn(options.target(), filled(top.rows().get(first)));
    }
    return numbered(file, first, options, remarks);
  }

  private static Layout numbered(Rows file, int first, TableOptions options, FileNotes remarks) {
    Top top = new Top(file.top());
    int width = top.rows().stream().mapToInt(Layout::width).max().orElseThrow();
    List<String> names = IntStream.rangeClosed(1, width).mapToObj(String::valueOf).toList();
    int target = columnOf(names, options.target());
    if (options.header() == null) {
      remarks.problem(
          "There seems to be no header, as row %d holds numbers. Add --no-header, which names the"
              + " columns 1 to %d, and give --target one of those. If that row is the header, add --header.",
          first + 1, width);
    } else if (target < 0) {
      throw noColumn(options.target(), names);
    } else if (top.hasWordsOverNumbers(first)
        && !isNumeric(top.rows().get(first))
        && !options.skippedRows().contains(first + 1)) {
      throw new DataError(
          "Row %d holds names. Leave out --no-header, or add --skip-rows %<d."
              .formatted(first + 1));
    } else if (top.rows().subList(0, first).stream().anyMatch(row -> width(row) > 0)) {
      remarks.note("Took what is above row %d for a title.", first + 1);
    }
    return new Layout(file, first, names, target);
  }

  private static DataError noColumn(String target, List<String> names) {
    return new DataError(
        "There is no column '%s'. Give --target one of: %s."
            .formatted(
                target, Text.oneLine(StringUtils.abbreviate(String.join(", ", names), 300))));
  }

  /**
   * Finds the columns that an option names. A value that is no name may be several, with commas.
   */
  Set<Integer> columnsOf(List<String> values, String option, FileNotes remarks) {
    Set<Integer> columns = new HashSet<>();
    for (String value : values) {
      for (String name : columnOf(names, value) < 0 ? value.split(",") : new String[] {value}) {
        if (name.isBlank()) {
          IntStream.range(0, names.size())
              .filter(j -> names.get(j).isEmpty())
              .forEach(columns::add);
        } else if (columnOf(names, name) >= 0) {
          columns.add(columnOf(names, name));
        } else if (target >= 0) {
          remarks.problem("There is no column '%s' for %s. Check its spelling.", name, option);
        }
      }
    }
    return columns;
  }

  /** Prefers the exact name to one in another letter case. */
  private static int columnOf(List<String> names, String name) {
    for (Predicate<String> same :
        List.<Predicate<String>>of(name.strip()::equals, name.strip()::equalsIgnoreCase)) {
      int[] found = IntStream.range(0, names.size()).filter(i -> same.test(names.get(i))).toArray();
      if (found.length > 1 && !name.isBlank()) {
        throw new DataError("Two columns are called '" + name + "'. Rename one.");
      }
      if (found.length > 0) {
        return found[0];
      }
    }
    return -1;
  }

  /** Years, or the positions that pandas gives, are names. */
  private static boolean countsUp(List<String> numbers) {
    return numbers.size() > 1
        && numbers.stream().allMatch(number -> number.matches("\\d{1,4}"))
        && IntStream.range(1, numbers.size())
            .allMatch(
                i -> Integer.parseInt(numbers.get(i)) == Integer.parseInt(numbers.get(i - 1)) + 1)
        && (numbers.get(0).equals("0")
            ? numbers.size() > 2
            : numbers.get(0).matches("(19|20)\\d\\d"));
  }

  private static boolean isNumeric(List<String> cells) {
    return 2 * cells.stream().filter(Cells::isNumber).count()
        > cells.stream().filter(cell -> !Cells.isMissing(cell)).count();
  }

  private static List<String> filled(List<String> row) {
    return row.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  private static int width(List<String> row) {
    int width = row.size();
    while (width > 0 && row.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }
}
