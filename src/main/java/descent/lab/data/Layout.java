package descent.lab.data;

import descent.io.DataError;
import descent.io.Rows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a file's table begins. The target's name marks the header, which sets it apart from any
 * title above, and shows which separator is in use.
 *
 * @param headerRow counts from 1, as a spreadsheet does
 */
record Layout(char separator, int headerRow, List<String> names, int target) {
  private static final int ROWS_SEARCHED = 100;

  static Layout find(Path file, String target) throws IOException {
    List<String> widest = List.of();
    for (char separator : ",;\t|".toCharArray()) {
      List<List<String>> rows = new ArrayList<>();
      Rows.read(file, separator, row -> rows.add(row) && rows.size() < ROWS_SEARCHED, true);
      for (List<String> row : rows) {
        List<String> named = row.stream().filter(cell -> !cell.isEmpty()).toList();
        int column = columnOf(row, target);
        if (column >= 0 && named.size() > 1) {
          return new Layout(separator, rows.indexOf(row) + 1, row, column);
        }
        if (named.size() > widest.size()
            && named.stream().anyMatch(cell -> cell.matches("\\p{L}.*"))) {
          widest = named;
        }
      }
    }
    throw new DataError(
        widest.size() < 2
            ? "No header with two or more columns was found. Save the table as CSV, with a row of names on top."
            : "There is no column '%s'. Give --target one of: %s."
                .formatted(target, StringUtils.abbreviate(String.join(", ", widest), 300)));
  }

  /** Prefers the exact name to one in another letter case. */
  static int columnOf(List<String> names, String name) {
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
}
