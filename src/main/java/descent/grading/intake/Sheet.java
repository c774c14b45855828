package descent.grading.intake;

import descent.io.BadInput;
import descent.io.DataError;
import descent.io.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A small table from an instructor, as a spreadsheet shows it.
 *
 * @param file its name, for messages
 * @param rows all equally wide, empty ones included
 */
public record Sheet(String file, List<List<String>> rows) {
  public static final Sheet NONE = new Sheet("", List.of());
  private static final int MAX_BYTES = 20_000_000;

  /** Takes the separator under which most rows agree on the most columns. */
  public static Sheet read(Path file) throws IOException {
    if (file.toString().matches("(?i).*\\.(xlsx?|ods|numbers|zip|pdf)")
        || Files.isDirectory(file)) {
      throw new BadInput(file + " is not a CSV file. Save it as CSV UTF-8, and give that.");
    } else if (Files.size(file) > MAX_BYTES) {
      throw new BadInput(file + " is over the limit of 20 MB. Is it the right file?");
    }
    List<List<String>> rows = new ArrayList<>();
    try {
      Rows.open(file, Rows.SAVED, Sheet::agreement).forEach(rows::add);
    } catch (DataError e) {
      throw new BadInput(file + ": " + e.getMessage());
    }
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    rows.replaceAll(row -> IntStream.range(0, width).mapToObj(k -> Rows.cell(row, k)).toList());
    return new Sheet(file.toString(), rows);
  }

  private static long agreement(List<List<String>> rows) {
    return rows.stream()
        .collect(Collectors.groupingBy(List::size, Collectors.counting()))
        .entrySet()
        .stream()
        .mapToLong(widths -> (widths.getKey() - 1L) * widths.getValue())
        .max()
        .orElse(0);
  }

  /** Returns a name or heading without its case, accents, spaces and punctuation. */
  static String key(String text) {
    return StringUtils.stripAccents(text)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}\uFFFD]", "");
  }

  /** Returns a cell without its case, accents and extra spaces. */
  static String plain(String text) {
    return StringUtils.normalizeSpace(StringUtils.stripAccents(text)).toLowerCase(Locale.ROOT);
  }

  /** Returns the first column whose heading's key matches, or −1. */
  static int column(List<String> header, String pattern) {
    return IntStream.range(0, header.size())
        .filter(k -> key(header.get(k)).matches(pattern))
        .findFirst()
        .orElse(-1);
  }

  /** Reads points with either decimal mark, or else returns NaN. */
  public static double number(String cell) {
    // Only where both marks appear is the first known to group thousands.
    boolean grouped = cell.matches("\\d{1,3}(,\\d{3}\\.|\\.\\d{3},)\\d+");
    String digits = grouped ? cell.replaceFirst("[.,]", "") : cell;
    return digits.matches("[-+]?(\\d{1,9}([.,]\\d*)?|[.,]\\d+)")
        ? Double.parseDouble(digits.replace(',', '.'))
        : Double.NaN;
  }

  public long filledRows() {
    return rows.stream().filter(row -> !Rows.isBlank(row)).count();
  }

  /** Returns the index of the first row that can be the header, or −1. A title may be above it. */
  int find(Predicate<List<String>> isHeader) {
    return IntStream.range(0, rows.size())
        .filter(k -> isHeader.test(rows.get(k)))
        .findFirst()
        .orElse(-1);
  }

  List<List<String>> below(int header) {
    return rows.subList(header + 1, rows.size()).stream()
        .filter(row -> !Rows.isBlank(row))
        .toList();
  }
}
