package descent.lab.data;

import descent.io.DataError;
import descent.io.Rows;
import descent.io.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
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
record Layout(char separator, int rowsAbove, List<String> names, int target) {
  private static final int ROWS_SEARCHED = 100;

  /** The comma comes last, as it may be a decimal mark between any of the others. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

  /** The first rows of a file, as one separator parts them. */
  private record Top(char separator, List<List<String>> rows) {
    static Top of(Path file, char separator) throws IOException {
      List<List<String>> rows = new ArrayList<>();
      Rows.read(file, separator, row -> rows.add(row) && rows.size() < ROWS_SEARCHED, true);
      return new Top(separator, rows);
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
          .anyMatch(j -> isNumeric(below.stream().map(r -> j < r.size() ? r.get(j) : "").toList()));
    }

    boolean isHeader(int row) {
      List<String> numbers = rows.get(row).stream().filter(Cells::isNumber).toList();
      return numbers.isEmpty() || countsUp(numbers) || hasWordsOverNumbers(row);
    }
  }

  static Layout find(Path file, TableOptions options, Remarks remarks) throws IOException {
    List<Top> tops = new ArrayList<>();
    for (char separator : SEPARATORS) {
      tops.add(Top.of(file, separator));
    }
    boolean headless = Boolean.FALSE.equals(options.header());
    Optional<Layout> named = headless ? Optional.empty() : byTarget(tops, options, remarks);
    if (named.isPresent()) {
      return named.get();
    }
    Top top =
        tops.stream()
            .filter(each -> each.width() > 1)
            .findFirst()
            .orElseThrow(
                () ->
                    new DataError(
                        "No header with two or more columns was found. Save the table as CSV, with a row of names on top."));
    int first = top.firstOfTable();
    if (!headless && (options.header() != null || top.isHeader(first))) {
      throw noColumn(options.target(), filled(top.rows().get(first)));
    }
    return numbered(top, first, options, remarks);
  }

  /** Takes the widest row that names the target, as a title may name it too. */
  private static Optional<Layout> byTarget(List<Top> tops, TableOptions options, Remarks remarks) {
    Layout found = null;
    for (Top top : tops) {
      for (int i = 0; i < top.rows().size(); i++) {
        List<String> row = top.rows().get(i);
        if (filled(row).size() > (found == null ? 1 : filled(found.names).size())
            && row.stream().anyMatch(options.target().strip()::equalsIgnoreCase)
            && (options.header() != null || (top.isHeader(i) && !isBelowData(top, i)))) {
          found = new Layout(top.separator(), i + 1, row, columnOf(row, options.target()));
        }
      }
    }
    if (found != null && options.header() == null && Cells.isNumber(options.target())) {
      remarks.note("Took row %d for the names. If it is data, add --no-header.", found.rowsAbove);
    }
    return Optional.ofNullable(found);
  }

  /** Numbers further down may count up by chance. */
  private static boolean isBelowData(Top top, int row) {
    return isNumeric(top.rows().get(row))
        && !top.hasWordsOverNumbers(row)
        && row > top.firstOfTable();
  }

  private static Layout numbered(Top top, int first, TableOptions options, Remarks remarks) {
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
    return new Layout(top.separator(), first, names, target);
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
  Set<Integer> columnsOf(List<String> values, String option, Remarks remarks) {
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
