package descent.identify;

import descent.identify.Log.Column;
import descent.identify.Log.Series;
import descent.io.DataError;
import descent.io.Rows;
import descent.io.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads a table with the columns theta and gradient, and perhaps parameter, rate and step. */
public final class LogReader {
  static final int MIN_ROWS = 10;

  private static final long MAX_BYTES = 20_000_000;
  private static final double FLOAT = 0x1p-24;
  private static final double DOUBLE = 0x1p-53;
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "θ",
          "theta",
          "g",
          "gradient",
          "grad",
          "gradient",
          "param",
          "parameter",
          "lr",
          "rate",
          "learning_rate",
          "rate",
          "η",
          "rate");

  private final List<Integer> rowNumbers = new ArrayList<>();
  private final List<List<String>> rows = new ArrayList<>();
  private List<String> names;
  private int number;

  private LogReader() {}

  public static Log read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new DataError("This is a folder. Give a CSV file.");
    }
    if (Files.size(file) > MAX_BYTES) {
      throw new DataError(
          "The log is past the limit of 20 MB. Keep its first steps, for a few parameters.");
    }
    Rows table = Rows.open(file, Rows.PRINTED, top -> hasHeader(top) ? 1 : 0);
    if (!hasHeader(table.top())) {
      throw new DataError("No row names the columns theta and gradient. Put that header on top.");
    }
    LogReader reader = new LogReader();
    table.forEach(reader::take);
    return reader.log();
  }

  private static boolean hasHeader(List<List<String>> top) {
    return top.stream().map(LogReader::asNames).anyMatch(LogReader::isHeader);
  }

  private static boolean isHeader(List<String> names) {
    return names.containsAll(List.of("theta", "gradient"));
  }

  private static List<String> asNames(List<String> row) {
    return row.stream()
        .map(cell -> cell.toLowerCase(Locale.ROOT))
        .map(word -> OTHER_NAMES.getOrDefault(word, word))
        .toList();
  }

  private void take(List<String> row) {
    number++;
    List<String> words = asNames(row);
    if (names == null) {
      names = isHeader(words) ? words : null;
    } else if (!words.equals(names) && !Rows.isBlank(row)) {
      if (Rows.overflows(row, names)) {
        throw new DataError(
            "Row " + number + " has more cells than the header. Look for a stray separator.");
      }
      rows.add(row);
      rowNumbers.add(number);
    }
  }

  private Log log() {
    Map<String, List<Integer>> byParameter = new LinkedHashMap<>();
    IntStream.range(0, rows.size())
        .forEach(
            i ->
                byParameter
                    .computeIfAbsent(cell(i, "parameter"), name -> new ArrayList<>())
                    .add(i));
    int shortest = byParameter.values().stream().mapToInt(List::size).min().orElse(0);
    if (shortest < MIN_ROWS) {
      throw new DataError(
          "The log is too short: a parameter has %d rows, and it takes %d to fit a rule and confirm it. Log more steps; 50 is plenty."
              .formatted(shortest, MIN_ROWS));
    }
    Column theta = column("theta");
    Column gradient = column("gradient");
    Column rate =
        names.contains("rate")
            ? column("rate")
            : new Column(new double[rows.size()], new double[rows.size()]);
    double[] steps = names.contains("step") ? column("step").values() : null;
    List<Series> series = new ArrayList<>();
    for (List<Integer> own : byParameter.values()) {
      if (steps != null) {
        own.sort(Comparator.comparingDouble(i -> steps[i]));
        requireEveryStep(own, steps);
      }
      series.add(new Series(select(theta, own), select(gradient, own), select(rate, own)));
    }
    if (series.stream().allMatch(s -> Arrays.stream(s.theta().values()).distinct().count() == 1)) {
      throw new DataError(
          "θ never changes in this log. Print more digits, or log a copy of θ that is taken at each step.");
    }
    boolean single =
        IntStream.range(0, rows.size())
            .allMatch(
                i ->
                    Math.abs((float) theta.values()[i] - theta.values()[i])
                        <= theta.errors()[i] * 1.01);
    return new Log(series, single ? FLOAT : DOUBLE, names.contains("rate"));
  }

  private void requireEveryStep(List<Integer> own, double[] steps) {
    for (int k = 1; k < own.size(); k++) {
      if (steps[own.get(k)] != steps[own.get(k - 1)] + 1) {
        throw new DataError(
            "In row %d, the step does not go up by 1. Log every step once, and name each parameter in a column called parameter."
                .formatted(rowNumbers.get(own.get(k))));
      }
    }
  }

  /** Zeros may be missing from a number's end, so the longest number shows how all were printed. */
  private Column column(String name) {
    List<BigDecimal> numbers =
        IntStream.range(0, rows.size()).mapToObj(i -> number(i, name)).toList();
    int digits = Math.max(6, numbers.stream().mapToInt(BigDecimal::precision).max().orElseThrow());
    int decimals = Math.max(6, numbers.stream().mapToInt(BigDecimal::scale).max().orElseThrow());
    // If many end at the same place, they were rounded to so many decimals, however small they are.
    double least =
        3 * numbers.stream().filter(each -> each.scale() == decimals).count() > numbers.size()
            ? Math.pow(10, -decimals)
            : 0;
    return new Column(
        numbers.stream().mapToDouble(BigDecimal::doubleValue).toArray(),
        numbers.stream()
            .mapToDouble(
                each ->
                    0.5
                        * Math.max(
                            least,
                            each.signum() == 0
                                ? 0
                                : Math.pow(10, each.precision() - each.scale() - digits)))
            .toArray());
  }

  private BigDecimal number(int row, String name) {
    String cell = cell(row, name);
    try {
      BigDecimal number = new BigDecimal(cell.replace(',', '.'));
      if (Double.isFinite(number.doubleValue())) {
        return number;
      }
    } catch (NumberFormatException e) {
      // The message below serves for this too.
    }
    throw new DataError(
        "Row %d, column '%s': '%s' is not a finite number. Print plain numbers, and end the log before any that overflow."
            .formatted(rowNumbers.get(row), name, Text.oneLine(StringUtils.abbreviate(cell, 40))));
  }

  private String cell(int row, String name) {
    return Rows.cell(rows.get(row), names.indexOf(name));
  }

  private static Column select(Column column, List<Integer> rows) {
    return new Column(
        rows.stream().mapToDouble(i -> column.values()[i]).toArray(),
        rows.stream().mapToDouble(i -> column.errors()[i]).toArray());
  }
}
